FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY internal internal
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/usr/bin/emberwood ./cmd/emberwood \
 && install -d -o 65532 -g 65532 -m 700 /out/data \
 && install -d -m 1777 /out/tmp \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /out/etc/ssl/certs/ca-certificates.crt

# The program, certificates for its webhooks, and two folders to write in.
FROM scratch
COPY --from=build /out/ /
USER 65532:65532
ENV PATH=/usr/bin EMBERWOOD_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["emberwood"]
