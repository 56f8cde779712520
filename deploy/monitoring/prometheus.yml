# For the compose cluster. The dashboard and the alerts need only the labels that the services give, and instance.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: linli
    metrics_path: /actuator/prometheus
    static_configs:
      - targets:
          - gateway:9090
          - user-service:9090
          - shop-service:9090
          - voucher-service:9090
          - order-service:9090
          - feed-service:9090
