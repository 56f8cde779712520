spring:
  application.name: order-service
  config.import: classpath:linli-service.yaml
  cloud.loadbalancer.eager-load.clients: user-service, shop-service, voucher-service
linli.schema: linli_order
