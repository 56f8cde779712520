// Posts and comments travel as HTML whose only tag is <br/>. Here they are text, and are never put into a page as HTML.

export const toHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

export const toText = (html: string) =>
  new DOMParser().parseFromString(`<body>${html.replace(/<br\s*\/?>/gi, '\n')}`, 'text/html').body.textContent ?? ''
