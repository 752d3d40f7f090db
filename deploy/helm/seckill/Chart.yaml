apiVersion: v2
name: seckill
description: A flash-sale engine that never oversells and never loses an accepted purchase
type: application
version: 0.3.0
appVersion: 0.3.0
# For the preStop hook's own sleep, which needs no shell in the image.
kubeVersion: ">=1.30.0-0"
