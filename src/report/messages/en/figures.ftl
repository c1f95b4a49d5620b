## The scene

scene-description = Left bank: { $left }. Right bank: { $right }. The boat is at the { $boat }.
picture-boat = boat
picture-danger = { $place ->
        [boat] Unsafe in the boat
       *[other] Unsafe
    }: { $danger }
