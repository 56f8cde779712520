spring:
  application.name: user-service
  config.import: classpath:linli-service.yaml
  cloud.loadbalancer.eager-load.clients: feed-service, shop-service
linli.schema: linli_user
