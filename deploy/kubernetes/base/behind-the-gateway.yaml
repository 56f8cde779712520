apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: SPRING_RABBITMQ_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: rabbitmq } }
