# A server on Render, with a disk that outlasts each upgrade. docs/deploying.md has the steps.
services:
  - type: web
    name: bunco
    runtime: docker
    dockerfilePath: ./Containerfile
    # The free plan has no disk.
    plan: starter
    autoDeployTrigger: "off"
    # Not /readyz: a restart would not mend a full disk.
    healthCheckPath: /healthz
    disk:
      name: bunco
      mountPath: /data
      sizeGB: 1
    envVars:
      - key: PORT
        value: "10000"
      # Requests come through Cloudflare and then Render's proxies, whose addresses change.
      - key: BUNCO_ADDRESS_HEADER
        value: CF-Connecting-IP
