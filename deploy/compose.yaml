# One node behind Caddy: DOMAIN=games.example.org docker compose -f deploy/compose.yaml up -d --build
name: parlour

services:
  parlour:
    build: ..
    environment:
      PARLOUR_TRUST_PROXY: "1"
    volumes:
      - rooms:/data
    restart: unless-stopped

  # Backs up daily and keeps the latest 14. After a failure it tries again in five minutes.
  backup:
    build: ..
    entrypoint:
      - sh
      - -c
      - while true; do node dist/bin/parlour.js backup /backups --keep 14 && sleep 86400 || sleep 300; done
    init: true
    healthcheck:
      test: ["CMD-SHELL", "find /backups -name parlour.db -mmin -1500 | grep -q ."]
    volumes:
      - rooms:/data
      - backups:/backups
    depends_on:
      parlour:
        condition: service_healthy
    restart: unless-stopped

  # docker compose -f deploy/compose.yaml run --rm restore /backups/NAME
  restore:
    build: ..
    profiles: [restore]
    entrypoint: [node, dist/bin/parlour.js, restore]
    volumes:
      - rooms:/data
      - backups:/backups

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set it to the host name that points at this server}
      UPSTREAM: parlour:3000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    # Without it, Docker relays IPv6 visitors from one address, and they share its limits. Needs Docker 27.
    enable_ipv6: true

volumes:
  rooms:
  backups:
  certificates:
