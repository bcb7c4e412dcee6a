# Bunco as a server, with its database and backups in /data. docs/deploying.md says how to run it.
FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/node/bin:$PATH
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --no-create-home bunco
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/bunco /source/deploy/start-in-container /usr/local/bin/
ENV BUNCO_DATABASE=/data/bunco.db BUNCO_BACKUPS=5 PORT=8216
VOLUME /data
EXPOSE 8216
ENTRYPOINT ["start-in-container"]
CMD ["serve"]
