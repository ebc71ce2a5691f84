groups:
  - name: marble
    rules:
      - alert: MarbleServerDown
        expr: up{job="marble"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The server is not running, or its game loop is stuck.

      - alert: MarbleServerRestarting
        expr: changes(marble_start_time_seconds[15m]) >= 3
        labels: {severity: critical}
        annotations:
          summary: The server keeps restarting. Its log says why.

      - alert: MarbleRecordsNotSaved
        expr: marble_records_waiting > 0 and increase(marble_records_failures_total[2m]) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The database is locked or the disk is full. Results wait in memory, and a restart would lose them.

      - alert: MarbleTicksLate
        # There are 100 ticks a second.
        expr: rate(marble_tick_overruns_total[5m]) > 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of ticks are late. The machine is too busy, and players feel it.

      - alert: MarblePacketLoss
        expr: >-
          rate(marble_client_packet_loss_total[5m]) / rate(marble_client_packets_total[5m]) > 0.1
          and marble_players >= 3
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 10% of what players send is lost.

      - alert: MarbleFlooded
        expr: sum without (cause) (rate(marble_refused_datagrams_total[5m])) > 500
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 500 datagrams a second are being refused.

      - alert: MarbleServerFull
        expr: marble_free_seats == 0
        for: 15m
        labels: {severity: info}
        annotations:
          summary: Every public seat is taken. Raise "arenas" and reload.
