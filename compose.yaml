# The shared service with PostgreSQL. See docs/deployment.md.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >.env
#   docker compose up --build --detach
#   docker compose exec deskwall deskwall keys create "Dana Reyes" --role technician
#   docker compose exec -T deskwall deskwall import - <tickets.csv
#
# The image has no shell, and an upstream's command must be in it.
services:
  deskwall:
    build: .
    environment:
      DESKWALL_STORE: postgres://deskwall@postgres/deskwall?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:8080:8080 # other machines should come through a proxy that adds TLS
    volumes:
      - deskwall:/data # the ledger's signing key, and the encoder
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: deskwall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, deskwall]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  deskwall:
  postgres:
