; The game's two buffers are two of the OS's. Its variables are in a third, saveSScreen.
        .module room_memory

_room_screen == 0x9340                  ; plotSScreen
_room_back == 0x9872                    ; appBackUpScreen
