# DOMAIN=cartas.example.org docker compose up -d --build
name: chinchon

services:
  chinchon:
    build: .
    init: true
    restart: unless-stopped
    environment:
      CHINCHON_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name of the site}
      # No port is published, so only Caddy can reach it.
      CHINCHON_TRUSTED_PROXIES: "*"
      CHINCHON_SHOW_LOBBY: ${SHOW_LOBBY:-false}
      CHINCHON_OPERATOR: ${OPERATOR:-}
    volumes:
      - games:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # A new volume belongs to root, so this hands it over and ends.
  certificates:
    image: docker.io/library/caddy:2
    command: [chown, -R, "10002:10002", /data]
    network_mode: none
    volumes:
      - certificates:/data

  caddy:
    image: docker.io/library/caddy:2
    command: [caddy, reverse-proxy, --from, "${DOMAIN}", --to, "chinchon:8765"]
    user: "10002:10002"
    restart: unless-stopped
    environment:
      XDG_CONFIG_HOME: /data
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    depends_on:
      chinchon: { condition: service_healthy }
      certificates: { condition: service_completed_successfully }

volumes:
  games:
  certificates:
