[name]
marble-tool \- check levels and replays of Marble Arena, and run its server's console

[exit status]
0 for success, 1 if the job failed, and 2 for wrong usage.

[see also]
.BR marble\-server (6),
and tool.md in \fI/usr/share/doc/marble-arena-server/docs\fR.
