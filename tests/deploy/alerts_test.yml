rule_files:
  - ../../deploy/prometheus/alerts.yml

tests:
  - name: A busy, healthy server raises no alert
    interval: 1m
    input_series:
      - {series: 'up{job="marble"}', values: 1x30}
      - {series: 'marble_start_time_seconds', values: 5x30}
      - {series: 'marble_records_waiting', values: 1x30}
      - {series: 'marble_records_failures_total', values: 3x30}
      - {series: 'marble_tick_overruns_total', values: 0+6x30}
      - {series: 'marble_client_packets_total', values: 0+30000x30}
      - {series: 'marble_client_packet_loss_total', values: 0+600x30}
      - {series: 'marble_players', values: 10x30}
      - {series: 'marble_refused_datagrams_total{cause="malformed"}', values: 0+600x30}
      - {series: 'marble_free_seats', values: 4x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples: []

  - name: Each kind of trouble raises its own
    interval: 1m
    input_series:
      - {series: 'up{job="marble"}', values: 0x30}
      - {series: 'marble_start_time_seconds', values: 0+60x30}
      - {series: 'marble_records_waiting', values: 4x30}
      - {series: 'marble_records_failures_total', values: 0+120x30}
      - {series: 'marble_tick_overruns_total', values: 0+120x30}
      - {series: 'marble_client_packets_total', values: 0+30000x30}
      - {series: 'marble_client_packet_loss_total', values: 0+6000x30}
      - {series: 'marble_players', values: 10x30}
      - {series: 'marble_refused_datagrams_total{cause="malformed"}', values: 0+60000x30}
      - {series: 'marble_free_seats', values: 0x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="MarbleServerDown"}', value: 1}
          - {labels: '{alertname="MarbleServerRestarting"}', value: 1}
          - {labels: '{alertname="MarbleRecordsNotSaved"}', value: 1}
          - {labels: '{alertname="MarbleTicksLate"}', value: 1}
          - {labels: '{alertname="MarblePacketLoss"}', value: 1}
          - {labels: '{alertname="MarbleFlooded"}', value: 1}
          - {labels: '{alertname="MarbleServerFull"}', value: 1}
