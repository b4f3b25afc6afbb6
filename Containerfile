# ninefold-server, with the page inside it. docs/server.md says how to run it.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo xtask site \
    && cargo build --locked --profile shipped --package ninefold-server --features page \
    && cargo xtask notices ninefold-server --target "$(rustc --print host-tuple)" > LICENSE-THIRD-PARTY.txt

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 ninefold && install --directory --owner ninefold /data
COPY --from=build /source/target/shipped/ninefold-server /usr/local/bin/
COPY --from=build /source/LICENSE-* /usr/share/doc/ninefold/
USER 10001
VOLUME /data
EXPOSE 8199
ENTRYPOINT ["ninefold-server", "--listen", "0.0.0.0:8199", "--data", "/data"]
