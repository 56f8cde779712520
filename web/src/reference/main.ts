import SwaggerUI from 'swagger-ui-dist/swagger-ui-es-bundle.js'
import 'swagger-ui-dist/swagger-ui.css'
import { token } from '@/api/token'
import './reference.css'

const reference = SwaggerUI({
  url: '/docs/openapi.yaml',
  dom_id: '#reference',
  deepLinking: true,
  tryItOutEnabled: true,
  onComplete: () => token.value && reference.preauthorizeApiKey('token', token.value),
})

document
  .querySelector('#identity')
  ?.append(token.value ? 'Calls run under your login.' : 'Log in on the home page first, or press Authorize.')
