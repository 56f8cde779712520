spring:
  application.name: order-service
  config.import: classpath:linli-service.yaml
  cloud.loadbalancer.eager-load.clients: shop-service, voucher-service
linli.schema: linli_order
