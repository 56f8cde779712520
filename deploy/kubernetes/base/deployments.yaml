# What differs between the services. every-pod.yaml has the rest.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway }
    spec:
      containers:
        - name: app
          image: linli-gateway
          envFrom:
            - configMapRef: { name: linli }
            - configMapRef: { name: linli-gateway }
          env:
            - { name: LINLI_LIMITS_FILE, value: /etc/linli/limits.yaml }
          # It goes on serving until the ingress has heard that it is leaving.
          lifecycle:
            preStop: { sleep: { seconds: 10 } }
          volumeMounts:
            - { name: limits, mountPath: /etc/linli, readOnly: true }
      volumes:
        - name: limits
          configMap: { name: linli-limits, optional: true }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: user-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: user-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: user-service }
    spec:
      containers:
        - name: app
          image: linli-user-service
          envFrom:
            - configMapRef: { name: linli }
            - secretRef: { name: linli-admin, optional: true }
            - secretRef: { name: linli-sms, optional: true }
          env:
            - name: LINLI_MYSQL_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: mysql-linli_user } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: shop-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: shop-service }
    spec:
      containers:
        - name: app
          image: linli-shop-service
          envFrom:
            - configMapRef: { name: linli }
          env:
            - name: LINLI_MYSQL_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: mysql-linli_shop } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: voucher-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: voucher-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: voucher-service }
    spec:
      containers:
        - name: app
          image: linli-voucher-service
          envFrom:
            - configMapRef: { name: linli }
          env:
            - name: LINLI_MYSQL_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: mysql-linli_voucher } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: order-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: order-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: order-service }
    spec:
      containers:
        - name: app
          image: linli-order-service
          envFrom:
            - configMapRef: { name: linli }
            - secretRef: { name: linli-alipay, optional: true }
          env:
            - name: LINLI_MYSQL_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: mysql-linli_order } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: feed-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: feed-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: feed-service }
    spec:
      containers:
        - name: app
          image: linli-feed-service
          envFrom:
            - configMapRef: { name: linli }
            - configMapRef: { name: linli-feed }
          env:
            - name: LINLI_MYSQL_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: mysql-linli_feed } }
            - name: LINLI_IMAGES_S3_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: linli, key: s3-access-key } }
            - name: LINLI_IMAGES_S3_SECRET_KEY
              valueFrom: { secretKeyRef: { name: linli, key: s3-secret-key } }
