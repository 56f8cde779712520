apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-services
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: server }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/component: service }
      ports: [port: 3306, port: 6379, port: 5672, port: 8848, port: 9848, port: 8333]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-seaweedfs
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: feed-service }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: seaweedfs }
      ports: [port: 8333]
