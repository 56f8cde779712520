spring:
  application.name: voucher-service
  config.import: classpath:linli-service.yaml
  rabbitmq:
    publisher-confirm-type: correlated
    publisher-returns: true
    template.mandatory: true
linli.schema: linli_voucher
