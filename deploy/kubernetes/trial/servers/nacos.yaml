apiVersion: v1
kind: Service
metadata:
  name: nacos
spec:
  selector: { app.kubernetes.io/name: nacos }
  ports:
    - { name: http, port: 8848 }
    - { name: grpc, port: 9848 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nacos
spec:
  serviceName: nacos
  selector:
    matchLabels: { app.kubernetes.io/name: nacos }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nacos }
    spec:
      securityContext: { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }
      # The image expects root, and writes all over its home. It gets a copy of that.
      initContainers:
        - name: copy-home
          image: nacos/nacos-server:v3.1.1
          command: [cp, -R, /home/nacos/bin, /home/nacos/conf, /home/nacos/logs, /home/nacos/target, /copy/]
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: home, mountPath: /copy }
      containers:
        - name: server
          image: nacos/nacos-server:v3.1.1
          # The script would trace the secrets to the log.
          command: [bash, -c, "sed -i '/^set -x/d' bin/docker-startup.sh && exec bash bin/docker-startup.sh"]
          env:
            - { name: MODE, value: standalone }
            - { name: NACOS_DEPLOYMENT_TYPE, value: server }
            - { name: NACOS_AUTH_IDENTITY_KEY, value: linli }
            - name: NACOS_AUTH_IDENTITY_VALUE
              valueFrom: { secretKeyRef: { name: linli, key: nacos-identity } }
            - name: NACOS_AUTH_TOKEN
              valueFrom: { secretKeyRef: { name: linli, key: nacos-token } }
            - { name: JVM_XMS, value: 128m }
            - { name: JVM_XMX, value: 384m }
            - { name: JVM_XMN, value: 64m }
            - name: JAVA_OPT
              value: >-
                -Duser.home=/home/nacos --add-opens=java.base/java.lang=ALL-UNNAMED
                --add-opens=java.base/java.lang.reflect=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED
          readinessProbe:
            httpGet: { path: /nacos/v3/admin/core/state/readiness, port: 8848 }
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: home, mountPath: /home/nacos }
      volumes:
        - name: home
          emptyDir: {}
