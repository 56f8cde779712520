apiVersion: v1
kind: Service
metadata:
  name: mysql
spec:
  selector: { app.kubernetes.io/name: mysql }
  ports:
    - { name: mysql, port: 3306 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mysql
spec:
  serviceName: mysql
  selector:
    matchLabels: { app.kubernetes.io/name: mysql }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mysql }
    spec:
      securityContext: { runAsUser: 999, runAsGroup: 999, fsGroup: 999 }
      containers:
        - name: server
          image: mysql:8.4.11
          # Below the volume's root, which may not be empty.
          args: [mysqld, --datadir=/var/lib/mysql/data, --init-file=/secrets/accounts.sql, --binlog-expire-logs-seconds=86400]
          env:
            - name: MYSQL_ROOT_PASSWORD
              valueFrom: { secretKeyRef: { name: linli, key: mysql-root } }
            - { name: MYSQL_ROOT_HOST, value: localhost }
            - { name: MYSQL_INITDB_SKIP_TZINFO, value: "1" }
          readinessProbe:
            exec: { command: [mysqladmin, ping, --host=127.0.0.1, --silent] }
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/mysql }
            - { name: accounts, mountPath: /secrets, readOnly: true }
      volumes:
        - name: accounts
          secret:
            secretName: linli
            items: [{ key: accounts.sql, path: accounts.sql }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
