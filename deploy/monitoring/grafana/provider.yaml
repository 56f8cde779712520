apiVersion: 1
providers:
  - name: Linli
    type: file
    options:
      path: /etc/grafana/dashboards
