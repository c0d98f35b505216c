@param campjudge.web.http.Server.Refused page
@template.web.layout(frame = page.frame(), title = String.valueOf(page.status()), content = @`
<div class="card"><p class="refusal">${page.reason()}</p></div>
`)
