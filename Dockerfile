ARG BASE=docker.io/library/debian:trixie-slim

FROM $BASE AS python
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 ca-certificates \
    && rm -rf /var/lib/apt/lists/*

FROM python AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
COPY . /project
RUN python3 -m venv /opt/chinchon && /opt/chinchon/bin/pip install --no-cache-dir "/project[postgres]"

FROM python
COPY --from=build /opt/chinchon /opt/chinchon
RUN useradd --uid 10001 --no-create-home --home-dir /data chinchon && install -d -o chinchon -m 700 /data
ENV PATH=/opt/chinchon/bin:$PATH \
    CHINCHON_HOST=0.0.0.0 \
    CHINCHON_DB=sqlite:////data/chinchon.db \
    NUMBA_CACHE_DIR=/data/cache
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8765/healthz')"]
ENTRYPOINT ["chinchon"]
CMD ["serve", "--no-browser"]
