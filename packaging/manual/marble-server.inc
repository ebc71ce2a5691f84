[name]
marble-server \- the dedicated server of Marble Arena

[files]
.TP
.I /etc/marble-arena/server.toml
The config of the systemd service. Check it with \fB\-\-config\fR FILE \fB\-\-check\fR.
.TP
.I /var/lib/marble-arena
Its records, replays and key. Started by hand, the server uses \fI~/.local/share/marble-arena/server\fR.

[examples]
.TP
systemctl enable \-\-now marble\-server
Runs a public game on UDP port 28420, now and at boot.
.TP
marble\-server \-\-mode sumo \-\-bots 4
Runs one in the terminal. SIGHUP reloads, and SIGTERM stops it after the round.

[exit status]
0 for success, 1 if the job failed, and 2 for wrong usage.

[see also]
.BR marble\-tool (6),
.BR marble\-client (6),
and server.md in \fI/usr/share/doc/marble-arena-server/docs\fR.
