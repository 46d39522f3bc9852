import { tableCheck } from './table-check'

export const cloudDelete = tableCheck({
  id: 'cloud_delete',
  explanation: {
    title: 'Deleting cloud resources',
    meaning:
      'The command deletes machines, databases, networks, identities or other resources in a cloud account. Their data usually goes with them.',
    advice: 'Check the account, the region and the names, and that a backup exists.',
  },
  examples: {
    hits: [
      'aws --profile prod ec2 terminate-instances --instance-ids i-1',
      'az group delete -n shop',
    ],
    harmless: ['aws ec2 delete-tags --resources i-1'],
    passes: ['gcloud compute instances list', 'aws rds delete-db-instance help'],
  },
  table: {
    'Would stop machines, or take away access that something may rely on': {
      aws: '~ * stop-instances|stop-db-*|detach-*|revoke-*|remove-permission',
      gcloud: '~ .. instances stop|reset, ~ .. remove-iam-policy-binding',
      az: '~ vm|aks stop|deallocate',
    },
    'Would delete cloud resources, and the data that they hold': {
      aws: `~ * delete-tags|delete-message*|delete-item|delete-change-set|delete-object-tagging,
      * delete*|terminate-*|batch-delete-*|admin-delete-*|force-delete-*|purge-*|deregister-* !s3api|s3control|glacier|route53|route53domains|cloudfront|sqs|sns|kinesis|kafka|secretsmanager|kms|ssm|backup|logs|cloudwatch|cloudtrail|ses|sesv2|apigateway|apigatewayv2,
      * close-account|leave-organization|remove-account-from-organization|release-address|release-hosts`,
      gcloud: `run|deploy .. delete, alpha|beta run .. delete, .. delete|destroy|bulk-delete|purge !storage|secrets|kms|pubsub|dns, spanner|sql backups delete`,
      az: '.. delete|purge|delete-*|purge-* !storage|keyvault|repos|pipelines, deployment .. create --mode=Complete',
      'doctl hcloud scw linode-cli linode lin vultr-cli vultr civo exo upctl ovhcloud ionosctl oci ibmcloud openstack yc metal nebius stackit':
        '.. DELETE|delete-*|*-delete|*-rm|bulk-delete|rebuild !context|plugin|profile|alias',
      'aliyun tccli': '* delete*|terminate*|release*',
      'nova cinder glance neutron': 'delete|force-delete|*-delete',
      'databricks snow': '.. delete|permanent-delete|destroy|drop, fs rm -r|--recursive',
      govc: '*.destroy|datastore.rm|snapshot.remove',
      'qm pct': 'destroy',
      virsh: 'undefine|vol-delete|vol-wipe|pool-delete|snapshot-delete',
      'remove-azresourcegroup remove-azresource remove-azvm remove-azdisk remove-azsqldatabase remove-azsqlserver remove-azwebapp remove-azakscluster remove-azstorageaccount remove-azkeyvault remove-ec2instance remove-rdsdbinstance remove-cfnstack remove-ddbtable remove-s3bucket':
        '',
    },
  },
})
