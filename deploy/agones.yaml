# A fleet of servers on Kubernetes with Agones. docs/deploy.md has the steps, and says where records live.
apiVersion: v1
kind: ConfigMap
metadata:
  name: marble-arena
data:
  server.toml: |
    format = 1
    name = "Marble Arena"
    log_format = "json"
    arenas = 4
    max_players = 16
    # What the command "ban" gives out holds on one server only. These hold on all.
    bans = []
---
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: marble-arena
spec:
  replicas: 2
  scheduling: Packed
  strategy:
    type: RollingUpdate
  template:
    spec:
      container: server
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 28420
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "28420"
        spec:
          # drain_seconds, and 30 more for the records.
          terminationGracePeriodSeconds: 90
          # A Service called "marble" would otherwise set MARBLE_PORT.
          enableServiceLinks: false
          securityContext:
            fsGroup: 28420
          containers:
            - name: server
              # Build deploy/Dockerfile, push it to your registry, and name it here.
              image: marble-arena
              args: [--http, "0.0.0.0:28420", --key-file, /etc/marble-arena-key/server.key]
              resources:
                requests: {cpu: 250m, memory: 64Mi}
                # No limit on CPU: being throttled makes ticks late.
                limits: {memory: 256Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
              volumeMounts:
                - {name: config, mountPath: /etc/marble-arena, readOnly: true}
                - {name: key, mountPath: /etc/marble-arena-key, readOnly: true}
                - {name: records, mountPath: /var/lib/marble-arena}
          volumes:
            - name: config
              configMap: {name: marble-arena}
            # One key for all, or players would be asked whenever another server gets an address that they know.
            - name: key
              secret: {secretName: marble-arena-key, defaultMode: 288}  # 0440
            - name: records
              emptyDir: {}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: marble-arena
spec:
  fleetName: marble-arena
  policy:
    type: Buffer
    buffer:
      # Always this many empty servers stand ready.
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
