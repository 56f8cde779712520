# Defaults of the gateway and of every service. The environment overrides them.
spring:
  main.banner-mode: off
  lifecycle.timeout-per-shutdown-phase: 10s
  data.redis:
    timeout: 1s
    connect-timeout: 1s
    repositories.enabled: false
    # For pipelines alone; all else shares one connection.
    lettuce.pool.max-wait: 1s
  cloud:
    refresh.enabled: false
    # Replicas keeps the lists.
    loadbalancer.cache.enabled: false
    nacos.discovery.enabled: false
    service-registry.auto-registration.enabled: false

management:
  server.port: 9090
  # A timer around every request costs a tenth of the hot paths.
  observations.enable.all: false
  endpoint.health.probes.enabled: true

---
spring:
  config.activate.on-profile: nacos
  cloud:
    service-registry.auto-registration.enabled: true
    nacos.discovery:
      enabled: true
      server-addr: ${LINLI_NACOS}
      ip: ${SERVER_ADDRESS:}
      # A service that starts while Nacos is away registers once it is back.
      fail-fast: false
      graceful-shutdown-wait-time: 3000
