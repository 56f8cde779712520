server:
  port: 8081
  netty:
    idle-timeout: 60s
    max-initial-line-length: 4KB

spring:
  application.name: gateway
  config.import: classpath:linli-cluster.yaml, classpath:routes.yaml
  web.resources.add-mappings: false
  cloud.loadbalancer.eager-load.clients: user-service, shop-service, voucher-service, order-service, feed-service
  cloud.gateway.server.webflux:
    route-filter-cache-enabled: true
    # The gateway counts its answers itself, for less.
    metrics.enabled: false
    observability.enabled: false
    httpclient:
      connect-timeout: 500
      response-timeout: 5s
      pool.max-idle-time: 30s
      pool.eviction-interval: 30s
