spring:
  application.name: feed-service
  config.import: classpath:linli-service.yaml
  cloud.loadbalancer.eager-load.clients: user-service, shop-service
linli.schema: linli_feed
