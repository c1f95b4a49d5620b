## The scene

scene-description = 左岸：{ $left }。右岸：{ $right }。船在{ $boat }。
picture-boat = 船
picture-danger = { $place ->
        [boat] 船上不安全
       *[other] 不安全
    }：{ $danger }
