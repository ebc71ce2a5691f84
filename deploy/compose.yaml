# A public server, with Prometheus watching it:
#   docker compose -f deploy/compose.yaml up -d
name: marble-arena

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: marble-arena
    restart: unless-stopped
    # drain_seconds, and 30 more for the records.
    stop_grace_period: 90s
    environment:
      # For Prometheus. Outside the container it is published on loopback alone.
      MARBLE_HTTP: 0.0.0.0:28420
      # The page that players open.
      MARBLE_WEB: "28480"
      # Set this to the link that they use, for the log and for invites.
      MARBLE_WEB_URL: ${MARBLE_WEB_URL:-}
    ports:
      - 28420:28420/udp
      - 28480:28480/tcp
      - 127.0.0.1:28420:28420/tcp
    volumes:
      # The folder, since a single file that is mounted stays the old one when an editor replaces it.
      - ./config:/etc/marble-arena:ro
      - records:/var/lib/marble-arena
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  prometheus:
    image: prom/prometheus:v2.42.0
    restart: unless-stopped
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - metrics:/prometheus

volumes:
  records:
  metrics:
