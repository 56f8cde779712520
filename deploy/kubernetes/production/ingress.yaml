# For the cluster's default ingress class. The controller must add the client's address to X-Forwarded-For, take
# bodies of 11 MB, and never repeat a POST.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: linli
  annotations:
    # Other controllers ignore it.
    nginx.ingress.kubernetes.io/proxy-body-size: 11m
spec:
  tls:
    - hosts: [linli.example.com]
      secretName: linli-tls
  rules:
    - host: linli.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gateway, port: { name: http } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-ingress
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  policyTypes: [Ingress]
  ingress:
    - from:
        # Where the controller runs.
        - namespaceSelector:
            matchExpressions:
              - { key: kubernetes.io/metadata.name, operator: In, values: [ingress-nginx, traefik, kube-system] }
      ports: [port: 8080]
