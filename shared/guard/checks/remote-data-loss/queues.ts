import { tableCheck } from './table-check'

export const queueDelete = tableCheck({
  id: 'queue_delete',
  explanation: {
    title: 'Deleting or purging a queue',
    meaning:
      'The command deletes a queue, topic or stream, throws away its messages, or moves consumers past them.',
    advice:
      'Check that no message is still waiting to be handled, and which broker the command reaches.',
  },
  examples: {
    hits: [
      'kafka-topics.sh --bootstrap-server b:9092 --delete --topic orders',
      'rabbitmqctl purge_queue jobs',
    ],
    passes: ['kafka-topics.sh --list', 'kafka-consumer-groups --reset-offsets --to-latest'],
  },
  table: {
    'Would delete queues, topics or the messages that wait in them': {
      aws: 'sqs|sns|kinesis|kafka delete-*|purge-queue !delete-message*, sns unsubscribe',
      gcloud: '.. pubsub .. delete|seek',
      'kafka-topics kafka-consumer-groups': '--delete|--delete-offsets, --reset-offsets --execute',
      'kafka-delete-records': '--offset-json-file',
      'kafka-acls': '--remove',
      'kafka-configs': '--delete-config',
      'kafka-storage': 'format',
      'rpk kaf kafkactl confluent kcl': '.. delete|trim-prefix|trim !profile|context',
      rabbitmqctl: 'reset|force_reset|delete_*|purge_queue|forget_cluster_node',
      rabbitmqadmin: '.. delete|purge',
      'nats nsc': '.. rm|del|delete|purge|rmm !context',
      'pulsar-admin pulsarctl': '* delete|delete-*|clear-backlog|truncate|terminate|unsubscribe',
      celery: 'purge',
      rq: 'empty',
      activemq: 'purge',
      artemis: 'queue|address delete|purge',
      temporal: '.. delete|terminate !env',
      airflow: 'dags|connections|pools delete',
    },
  },
})
