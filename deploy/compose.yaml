# NOT BUILT: nobody has built or run these containers. docs/deploying.md has the steps.

name: dicearena

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: ["--workers", "2", "--public-url", "${PUBLIC_URL:-http://localhost:8000}"]
    environment:
      DICEARENA_DB: postgresql://dice@database/dicearena
      DICEARENA_MEMBERS_CODE: ${MEMBERS_CODE:-}
      PGPASSWORD: ${DATABASE_PASSWORD:?set it in deploy/.env}
      # The proxy on this machine arrives from one of Docker's own networks.
      FORWARDED_ALLOW_IPS: 172.16.0.0/12
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    read_only: true
    tmpfs: ["/tmp"]
    cap_drop: ["ALL"]
    security_opt: ["no-new-privileges:true"]
    init: true
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: dice
      POSTGRES_DB: dicearena
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in deploy/.env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=dice", "--dbname=dicearena"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  database:
