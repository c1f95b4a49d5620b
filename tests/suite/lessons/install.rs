//! `rivercross kernel install` and `uninstall`. The running kernel is tested in `external/kernel`.

use crate::common::program;
use serde_json::Value;
use std::fs;

#[test]
fn install_and_uninstall_under_a_prefix() {
    let prefix = tempfile::tempdir().unwrap();
    let folder = prefix.path().join("share/jupyter/kernels/rivercross");
    let run = |words: &[&str]| program().args(words).arg("--prefix").arg(prefix.path()).output();
    assert!(run(&["kernel", "install"]).unwrap().status.success());
    assert!(run(&["--lang", "zh", "kernel", "install"]).unwrap().status.success());
    let spec: Value =
        serde_json::from_slice(&fs::read(folder.join("kernel.json")).unwrap()).unwrap();
    assert!(fs::metadata(spec["argv"][0].as_str().unwrap()).unwrap().is_file());
    assert_eq!(spec["argv"][2], "zh");

    assert!(run(&["kernel", "uninstall"]).unwrap().status.success());
    assert!(!folder.exists());
    let again = run(&["kernel", "uninstall"]).unwrap();
    assert_eq!(again.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&again.stderr).contains("no kernel"));
}

#[test]
fn the_users_own_folder_is_used_and_their_files_are_kept() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("kernels/rivercross");
    let run = |verb| program().env("JUPYTER_DATA_DIR", data.path()).args(["kernel", verb]).output();
    assert!(run("install").unwrap().status.success());
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    assert!(run("uninstall").unwrap().status.success());
    assert!(folder.join("notes.txt").exists() && !folder.join("kernel.json").exists());
}

#[test]
fn a_bad_connection_file_is_explained() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = program().args(["kernel", "start"]).arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("connection file"));
}
