# The dedicated server, with the browser client. From the top of the repository:
#   docker build -f deploy/Dockerfile -t marble-arena .
# Debian 12's Emscripten is too old.
FROM debian:13-slim AS page
WORKDIR /source
COPY run ./
RUN ./run setup web
COPY . .
RUN ./run build web

FROM debian:12-slim AS build
WORKDIR /source
COPY run ./
RUN ./run setup server
COPY . .
RUN cmake --preset release -DMARBLE_BUILD_CLIENT=OFF -DMARBLE_BUILD_TESTS=OFF \
    && cmake --build build \
    && cmake --install build --strip --prefix /staged

FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfmt9 libicu72 libprometheus-cpp-core1.0 \
        libsodium23 libspdlog1.10 libsqlite3-0 libssl3 libtomlplusplus3 libusrsctp2 libutf8proc2 libzstd1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 28420 --user-group --home-dir /var/lib/marble-arena --shell /usr/sbin/nologin marble-arena \
    && install -d -m 700 -o marble-arena -g marble-arena /var/lib/marble-arena
COPY --from=build /staged/bin /usr/local/bin
COPY --from=build /staged/share /usr/local/share
COPY --from=page /source/build/share/marble-arena/web /usr/local/share/marble-arena/web
COPY deploy/config /etc/marble-arena

# A number, so that Kubernetes can tell that it is not root.
USER 28420:28420
ENV MARBLE_CONFIG=/etc/marble-arena/server.toml MARBLE_DATA_DIR=/var/lib/marble-arena
VOLUME /var/lib/marble-arena
# The second is for the page, which is served if MARBLE_WEB is 28480.
EXPOSE 28420/udp 28480/tcp
# Through the game's own port. To use another one inside the container, set MARBLE_PORT and not the file.
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD marble-tool ping "127.0.0.1:${MARBLE_PORT:-28420}"
ENTRYPOINT ["marble-server"]
