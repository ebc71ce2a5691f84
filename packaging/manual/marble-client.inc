[name]
marble-client \- Marble Arena, a multiplayer marble game

[files]
.TP
.I ~/.config/marble-arena
Settings.
.TP
.I ~/.local/share/marble-arena
Your identity, levels and replays.
.TP
.I ~/.cache/marble-arena
Levels that servers have sent.

[exit status]
0 for success, 1 if the job failed, and 2 for wrong usage.

[see also]
.BR marble\-server (6),
and playing.md in \fI/usr/share/doc/marble-arena/docs\fR.
