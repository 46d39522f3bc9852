import { tableCheck } from './table-check'

export const clusterDelete = tableCheck({
  id: 'cluster_delete',
  explanation: {
    title: 'Deleting from a cluster',
    meaning:
      'The command deletes workloads, volumes, namespaces or a whole cluster, or takes them out of service. Deleting a named pod or job is only recorded.',
    advice:
      'Check the context and the namespace. A deleted namespace or volume claim takes its data with it.',
  },
  examples: {
    hits: ['kubectl -n shop delete pvc data', 'helm uninstall shop'],
    harmless: ['kubectl delete pod web-1'],
    passes: ['kubectl auth can-i delete pods', 'kubectl delete ns shop --dry-run=client'],
  },
  table: {
    'Would delete a whole cluster, or a part of its machines': {
      'eksctl kops clusterctl rosa': 'delete',
      'kind minikube': '~ delete !--all|--purge, delete',
      k3d: '~ cluster delete !--all|-a, cluster delete',
      'kubeadm talosctl k0sctl k0s microk8s': 'reset',
      'k3s-uninstall rke2-uninstall': '',
      'rke openshift-install': 'remove|destroy',
      rancher: '* delete|rm',
    },
    'Would delete cluster resources, and any data that they hold': {
      'kubectl oc k kubecolor': `~ delete pod|pods|po|job|jobs|pod/*|job/* !--all|-A|--all-namespaces|--force,
      delete, replace|apply --force, apply --prune`,
      helm: 'uninstall|delete|del|un',
      'helmfile skaffold tilt devspace okteto kapp tk tanka': 'destroy|delete|down|purge|prune',
      'argocd flux istioctl kn tkn argo virtctl cilium kubectl-cnpg':
        '.. delete|uninstall|destroy|rm',
      nomad: 'stop, job stop, .. delete|purge',
    },
    'Would replace what a release runs now': {
      helm: 'upgrade --force|--force-replace|--reset-values, ~ rollback',
      'kubectl oc': '~ rollout undo',
    },
    'Would take running workloads out of service': {
      'kubectl oc k kubecolor': 'drain, ~ cordon, scale --replicas=0',
      nomad: 'node drain -enable',
    },
  },
})
