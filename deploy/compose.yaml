# One node behind Caddy: DOMAIN=games.example.org docker compose -f deploy/compose.yaml up -d --build
name: parlour

services:
  parlour:
    build: ..
    environment:
      PARLOUR_TRUST_PROXY: "1"
      PARLOUR_FSYNC: "1"
    volumes:
      - rooms:/data
    restart: unless-stopped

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

volumes:
  rooms:
  certificates:
