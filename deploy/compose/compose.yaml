# A local cluster: it has the development aids, and publishes the gateway on 127.0.0.1 alone.
#   docker compose -f deploy/compose/compose.yaml up --build --wait
#   docker compose -f deploy/compose/compose.yaml run --rm cli demo
name: linli

x-container: &container
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *container
  depends_on:
    secrets: { condition: service_completed_successfully }

x-health: &health
  interval: 5s
  timeout: 5s
  start_period: 5m

x-service: &service
  <<: *container
  mem_limit: 1g
  stop_grace_period: 40s
  cap_drop: [ALL]
  volumes: ["secrets:/secrets:ro"]
  depends_on:
    mysql: { condition: service_healthy }
    redis: { condition: service_healthy }
    rabbitmq: { condition: service_healthy }
    nacos: { condition: service_healthy }

# $${name} reaches Spring as ${name}, which it fills from the file of that name in /secrets.
x-cluster-settings: &cluster-settings
  SPRING_PROFILES_ACTIVE: local,nacos
  SPRING_CONFIG_IMPORT: configtree:/secrets/
  LINLI_SECRET: $${cluster}
  LINLI_NACOS: nacos:8848
  SPRING_DATA_REDIS_HOST: redis
  SPRING_DATA_REDIS_PASSWORD: $${redis}

x-service-settings: &service-settings
  <<: *cluster-settings
  LINLI_MYSQL: mysql:3306
  SPRING_RABBITMQ_HOST: rabbitmq
  SPRING_RABBITMQ_USERNAME: linli
  SPRING_RABBITMQ_PASSWORD: $${rabbitmq}

services:
  gateway:
    <<: *service
    build: { context: ../.., args: { SERVICE: gateway } }
    environment: *cluster-settings
    ports: ["127.0.0.1:${LINLI_PORT:-8081}:8080"]
    depends_on:
      user-service: { condition: service_healthy }
      shop-service: { condition: service_healthy }
      voucher-service: { condition: service_healthy }
      order-service: { condition: service_healthy }
      feed-service: { condition: service_healthy }

  user-service:
    <<: *service
    build: { context: ../.., args: { SERVICE: user-service } }
    environment:
      <<: *service-settings
      LINLI_MYSQL_PASSWORD: $${mysql-linli_user}
    volumes: ["secrets:/secrets:ro", "home:/var/lib/linli"]

  shop-service:
    <<: *service
    build: { context: ../.., args: { SERVICE: shop-service } }
    environment:
      <<: *service-settings
      LINLI_MYSQL_PASSWORD: $${mysql-linli_shop}

  voucher-service:
    <<: *service
    build: { context: ../.., args: { SERVICE: voucher-service } }
    environment:
      <<: *service-settings
      LINLI_MYSQL_PASSWORD: $${mysql-linli_voucher}

  order-service:
    <<: *service
    build: { context: ../.., args: { SERVICE: order-service } }
    environment:
      <<: *service-settings
      LINLI_MYSQL_PASSWORD: $${mysql-linli_order}

  feed-service:
    <<: *service
    build: { context: ../.., args: { SERVICE: feed-service } }
    environment:
      <<: *service-settings
      LINLI_MYSQL_PASSWORD: $${mysql-linli_feed}
    volumes: ["secrets:/secrets:ro", "home:/var/lib/linli"]

  cli:
    profiles: [cli]
    build: { context: ../.., target: cli }
    environment:
      LINLI_URL: http://gateway:8080
      LINLI_USER_SERVICE_URL: http://user-service:8080
      LINLI_SECRET_FILE: /secrets/cluster
    volumes: ["secrets:/secrets:ro", "home:/var/lib/linli"]

  secrets:
    build: { context: ../.., target: cli }
    user: root
    network_mode: none
    entrypoint: [/app/make-secrets, /secrets]
    volumes: ["secrets:/secrets"]

  mysql:
    <<: *server
    image: mysql:8.4.11
    command: [mysqld, --init-file=/secrets/accounts.sql, --max-connections=500, --binlog-expire-logs-seconds=86400]
    environment:
      MYSQL_ROOT_PASSWORD_FILE: /secrets/mysql-root
      MYSQL_ROOT_HOST: localhost
      MYSQL_INITDB_SKIP_TZINFO: "1"
    volumes: ["secrets:/secrets:ro", "mysql:/var/lib/mysql"]
    stop_grace_period: 1m
    healthcheck:
      <<: *health
      # Over TCP, which the image's temporary server of the first start does not offer. A refused login counts.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]

  redis:
    <<: *server
    image: redis:8.8.2
    command:
      - sh
      - -c
      - >-
        exec docker-entrypoint.sh redis-server --requirepass "$$(cat /secrets/redis)"
        --appendonly yes --appendfsync always --save '' --maxmemory-policy noeviction
    volumes: ["secrets:/secrets:ro", "redis:/data"]
    healthcheck:
      <<: *health
      test: [CMD-SHELL, "REDISCLI_AUTH=$$(cat /secrets/redis) redis-cli ping | grep -q PONG"]

  rabbitmq:
    <<: *server
    image: rabbitmq:4.2.9
    # The node's data is kept under its host name.
    hostname: rabbitmq
    # The image refuses RABBITMQ_DEFAULT_PASS_FILE.
    command:
      - sh
      - -c
      - export RABBITMQ_DEFAULT_PASS="$$(cat /secrets/rabbitmq)" && exec docker-entrypoint.sh rabbitmq-server
    environment:
      RABBITMQ_DEFAULT_USER: linli
    volumes: ["secrets:/secrets:ro", "rabbitmq:/var/lib/rabbitmq"]
    stop_grace_period: 1m
    healthcheck:
      <<: *health
      # The listener opens last. rabbitmq-diagnostics, run as root this early, can leave a cookie that the node cannot read.
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/5672"]

  # It keeps nothing: services register again when it is back. Its script would trace the secrets to the log.
  nacos:
    <<: *server
    image: nacos/nacos-server:v3.1.1
    entrypoint:
      - bash
      - -c
      - >-
        export NACOS_AUTH_TOKEN="$$(cat /secrets/nacos-token)" NACOS_AUTH_IDENTITY_VALUE="$$(cat /secrets/nacos-identity)"
        && sed -i '/^set -x/d' bin/docker-startup.sh && exec bash bin/docker-startup.sh
    environment:
      MODE: standalone
      NACOS_DEPLOYMENT_TYPE: server
      NACOS_AUTH_IDENTITY_KEY: linli
      JVM_XMS: 128m
      JVM_XMX: 384m
      JVM_XMN: 64m
      JAVA_OPT: >-
        --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.reflect=ALL-UNNAMED
        --add-opens=java.base/java.util=ALL-UNNAMED
    volumes: ["secrets:/secrets:ro"]
    healthcheck:
      <<: *health
      test: [CMD-SHELL, "curl -fsS --noproxy '*' http://127.0.0.1:8848/nacos/v3/admin/core/state/readiness | grep -q '\"code\":0'"]

  prometheus:
    <<: *container
    profiles: [monitoring]
    image: prom/prometheus:v3.5.5
    volumes:
      - ../monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro,z
      - ../monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro,z
      - prometheus:/prometheus

  grafana:
    <<: *server
    profiles: [monitoring]
    image: grafana/grafana:12.4.3
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /secrets/grafana
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/linli.json
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - secrets:/secrets:ro
      - ../monitoring/grafana/datasource.yaml:/etc/grafana/provisioning/datasources/linli.yaml:ro,z
      - ../monitoring/grafana/provider.yaml:/etc/grafana/provisioning/dashboards/linli.yaml:ro,z
      - ../monitoring/grafana/dashboard.json:/etc/grafana/dashboards/linli.json:ro,z

volumes:
  secrets:
  # Pictures, and the texts that stand in for SMS.
  home:
  mysql:
  redis:
  rabbitmq:
  prometheus:
