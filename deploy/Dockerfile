# NOT BUILT: nobody has built or run this image. docs/deploying.md has the steps.
# From the root of the checkout: docker build --file deploy/Dockerfile .

FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/dicearena UV_COMPILE_BYTECODE=1
RUN uv sync --frozen --no-dev --no-editable --extra kit --extra postgres

FROM python:3.11-slim-bookworm
# pg_dump, for `dicearena admin backup`. It must be no older than the database in compose.yaml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system dicearena \
    && install --directory --owner dicearena --mode 700 /data
COPY --from=build /opt/dicearena /opt/dicearena
ENV PATH=/opt/dicearena/bin:$PATH DICEARENA_HOME=/data
USER dicearena
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=15)"]
ENTRYPOINT ["dicearena", "serve", "--no-browser", "--host", "0.0.0.0"]
