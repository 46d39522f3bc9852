import { tableCheck } from './table-check'

export const infrastructureDestroy = tableCheck({
  id: 'infrastructure_destroy',
  explanation: {
    title: 'Destroying managed infrastructure',
    meaning:
      'A tool such as Terraform, Pulumi or the CDK would tear down what it manages, change its record of it, or apply changes that nobody has reviewed.',
    advice: 'Have the agent show the plan first, and check the workspace or stack.',
  },
  examples: {
    hits: ['terraform -chdir=prod destroy', 'pulumi destroy --yes'],
    passes: ['terraform plan -destroy', 'pulumi destroy --preview-only'],
  },
  dependsOnFolder: true,
  table: {
    'Would destroy the infrastructure that it manages': {
      'terraform tofu terragrunt terraspace tflocal':
        'destroy|destroy-all|down, apply -destroy|--destroy, run-all|run|stack .. destroy, run-all|run apply -destroy',
      pulumi: 'destroy|down|dn',
      'cdk aws-cdk cdktf cdklocal azd sst serverless sls sam chalice zappa nitric waypoint garden defang':
        'destroy|remove|delete|down|undeploy',
      atmos: 'terraform destroy',
      vagrant: 'destroy',
      juju: 'destroy-*|kill-controller|remove-application|remove-storage|remove-machine',
      bosh: 'delete-*',
      knife: '.. delete',
      maas: '* * delete|release',
    },
    'Would drop or overwrite the record of what exists, so that resources are orphaned or rebuilt':
      {
        'terraform tofu terragrunt':
          'state rm|push, workspace delete, force-unlock, taint, apply -replace',
        pulumi: 'stack|env rm, state delete',
      },
    'Would apply changes that nobody has reviewed, which can replace or delete resources': {
      'terraform tofu terragrunt': '.. apply -auto-approve|--auto-approve',
      pulumi: 'up|update -y|--yes|-f|--skip-preview',
    },
  },
})
