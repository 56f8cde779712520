spring:
  application.name: order-service
  config.import: classpath:linli-service.yaml
linli.schema: linli_order
