const e=require("./start.cjs"),t=require("./version.cjs"),n=require("./view.cjs"),r=require("./sections.cjs"),i=require("./summary.cjs"),a=require("./checks.cjs"),o=require("./agents.cjs");require("./text-finding.cjs");var s=class{source;constructor(e){this.source=e}};const c=/[&<>"'[]|:(?=:|$)/g;function l(e){return`&#${e.codePointAt(0)??0};`}function u(t){return t instanceof s?t.source:typeof t==`object`?t.map(u).join(``):t===!1||t===void 0?``:String(t).split(/\r?\n/).map(e._t).join(`
`).replace(c,l)}function d(e,...t){return new s(e.map((e,n)=>e+u(t[n])).join(``))}function f(e){let t=e.split("`");return t.length%2==0?e:t.map((e,t)=>t%2==1?d`<code>${e}</code>`:e)}function ee({parts:e,severity:t,place:n}){let r=e.map(e=>typeof e==`string`?e:d`<code>${e.code}</code>`);return d`<li>${t&&d`<b class="badge ${t}">${t}</b> `}${r}${n&&d` <span class="note">${n}</span>`}</li>`}function p({title:e,rows:t,none:n}){return d`<div><dt>${e}</dt><dd>${t.length>0?d`<ul>${t.map(ee)}</ul>`:d`<span class="none">${n}</span>`}</dd></div>\n`}function m(e){let t=r.t(e).map(p);return t.length>0&&d`<section><h3>Briefing</h3><dl class="card briefing">${t}</dl></section>`}function h(e,t){return d`<svg class="bar ${t}" aria-hidden="true"><rect width="${Math.min(100,Math.ceil(e*100))}%" height="100%"/></svg>`}function te(t){let{label:r,used:i,limit:a,unit:o}=t,s=i>a&&d`, <b>${e.xt(i-a)} over</b>`;return d`<li><span>${r}</span> <span>${e.xt(i)} of ${e.xt(a)} ${o}${s}</span>${h(i/a,n.o(t))}</li>`}function ne({agent:t,files:r,budgets:i},a){let o=[...e.ct(r,({mode:e})=>e)].map(([t,n])=>`${e.xt(n.length)} ${t.replace(`-`,` `)}`),s=n.a(r);return d`<article class="card agent"><h4>${t.name}</h4><p class="note">${e.wt(r.length,`file`)}${o.length>0&&`: ${o.join(`, `)}`}</p>
<ul><li><span>On every request</span> <span>about ${e.wt(s,`token`)}</span>${a!==void 0&&h(s/a,`cost`)}</li>${i.map(te)}</ul></article>\n`}function re(e){let t=n.t(e),r=t.length>1?Math.max(1,...t.map(({files:e})=>n.a(e))):void 0,i=d`<p class="note">The grey bars compare the agents with each other. The others end at a limit.</p>`;return t.length>0&&d`<section><h3>Budgets</h3>${t.length>1&&i}<div class="agents">${t.map(e=>ne(e,r))}</div></section>`}function g(t){return d`<td>${[...e.ct(t,({answer:e})=>e)].map(([t,[{path:n,line:r},...i]])=>d`<div><b>${t}</b> <span class="note">${n}:${r}${i.length>0&&` and ${e.xt(i.length)} more`}</span></div>`)}</td>`}function ie({question:e,project:t,global:n,differs:r},i){return d`<tr><th scope="row">${e}${r&&d` <span class="warning"><b class="badge">conflict</b></span>`}</th>${g(t)}${i&&g(n)}</tr>\n`}function _(e){let t=i.t(e).filter(({project:e})=>e.length>0),n=t.some(({global:e})=>e.length>0);return t.length>0&&d`<section><h3>Decisions</h3><div class="card decisions"><table>
<tr><th scope="col">Question</th><th scope="col">This project</th>${n&&d`<th scope="col">Your global rules</th>`}</tr>
${t.map(e=>ie(e,n))}</table></div></section>`}function v(e){return e.position(Math.max(0,e.text.length-1)).line}function y(e,{first:t,last:n}){return{start:e.lineSpan(t).start,end:e.lineSpan(n).end}}function b(e,t){let n=v(t);if(n<=30)return[{first:1,last:n}];let r=[],i=0;for(let{line:t,endLine:a}of e.toSorted((e,t)=>e.line-t.line)){let e=Math.max(1,t-3),o=Math.min(n,Math.min(a,t+30)+3),s=r.at(-1);if(!(s&&o<=s.last)){if((i+=o-Math.max(e-1,s?.last??0))>300)break;s&&e<=s.last+1?r[r.length-1]={first:s.first,last:o}:r.push({first:e,last:o})}}return r}const x=[`plain`,`unsent`,`flagged`,`concealed`,`unsent concealed`],ae={always:`always`,paths:`for some paths`,"on-demand":`on demand`,manual:`on request`,"not-loaded":`not loaded`};function S({readings:e,agents:t}){return e.filter(({agent:e})=>e.inUse||t.includes(e.agent.id))}function C(t){return[...e.ct(S(t),e=>e.file.mode)].map(([t,n])=>`${e.Ct(e.dt(n.map(({agent:e})=>e.agent.name)))}: ${ae[t]}`).join(` \u00B7 `)}function w(e){let{document:t}=e,n=S(e).flatMap(e=>e.file.mode===`not-loaded`?[]:e.file);if(n.length===0)return[{start:0,end:t.text.length}];let r=t.derive(o.wt),[i,...a]=e.readings.map(e=>e.file.stripped??[]),s=a.map(e=>new Set(e.map(({start:e})=>e)));return[...r&&n.every(({text:e,mode:t})=>t!==`on-demand`&&!e.trimStart().startsWith(`---`))?[r.whole]:[],...(i??[]).filter(({start:e})=>s.every(t=>t.has(e)))]}function T(e,t){let n=t.flatMap(({check:t,span:n,agents:r,repair:i})=>{if(!n)return[];if(t===`hidden/invisible`&&i?.kind===`edit`)return i.edits.map(({start:e,end:t})=>({start:e,end:t,mark:`concealed`}));let a=t===`load/truncated`&&e.agents.every(e=>r.includes(e));return[{...n,mark:t.startsWith(`hidden/`)?`concealed`:a?`unsent`:`flagged`}]});return[...w(e).map(e=>({...e,mark:`unsent`})),...n]}function oe({start:e,end:t},n){let r=new Uint8Array(t-e),[i,a,o]=[x.indexOf(`unsent`),x.indexOf(`concealed`),x.length-1];for(let s of n.toSorted((e,t)=>x.indexOf(e.mark)-x.indexOf(t.mark))){let n=x.indexOf(s.mark);for(let c=Math.max(s.start,e)-e;c<Math.min(s.end,t)-e;c++)r[c]=n===a&&(r[c]===i||r[c]===o)?o:n}return r}function se(e,t){let n=(t===`plain`?600:4e3)/2,r=e.length>n*2?`${e.slice(0,n)} [\u2026] ${e.slice(-n)}`:e;return t===`plain`?r:t.endsWith(`concealed`)?d`<mark class="${t}">${r}</mark>`:d`<span class="${t}">${r}</span>`}function ce({document:e},t,n){let r=y(e,t),i=oe(r,n),a=[];for(let n=t.first;n<=t.last;n++){let{start:t,end:o}=e.lineSpan(n),s=[];for(let n=t,a=t;n<o;n=a){if(s.length===400){s.push(` [\u2026]`);break}let t=i[n-r.start]??0;for(;a<o&&i[a-r.start]===t;)a++;s.push(se(e.text.slice(n,a),x[t]??`plain`))}a.push(d`<div data-line="${n}"><span>${s}</span></div>`)}return a}const E={error:`Errors`,warning:`Warnings`,notice:`Notices`,existing:`Existing`,accepted:`Accepted`},D=Object.keys(E);function O({status:e,severity:t}){return e===`new`?t:e}function k(t){return[`filtered`,...e.dt(t.map(e=>`with-${O(e)}`))].join(` `)}function A(t,n){if(t.length===0)return;let r=e.ct(t,O);return d`<div class="filters" role="group" aria-label="Findings to show">${D.map(t=>{let i=r.get(t)?.length??0,a=t===`existing`||t===`accepted`,o=(n||!a)&&d` checked`;return(i>0||!a)&&d`<label class="${t}"><input type="checkbox" id="show-${t}"${o}> ${E[t]} <b>${e.xt(i)}</b></label>`})}</div>`}const j={project:`Project`,home:`Your home folder`,shared:`Global rules`};function M(t){let{severity:n,status:r,check:i,agents:a,span:s,line:c,isPrivate:l,fingerprint:u}=t;return d`<p class="meta"><b class="badge">${n}</b> <code>${i}</code> <span>${[s&&`line ${c}`,e.Ct(a.map(o.P)),r!==`new`&&r,l&&`private: rests on your home folder`].filter(Boolean).join(` \u00B7 `)}</span> <code class="fingerprint" title="The fingerprint, for rulevet accept">${u.slice(0,8)}</code></p>`}function N(e){let t=e.slice(0,5).map(({path:e,line:t,message:n})=>d`<li><code>${e}:${t}</code> ${n}</li>`),n=e.length-t.length;return t.length>0&&d`<ul class="related">${t}${n>0&&d`<li>and ${n} more</li>`}</ul>`}function P({help:e,repair:t,file:n}){let r=t&&n.scope===`project`&&`rulevet fix${t.safe?``:` --unsafe`}`;return d`<p class="help">${f(e)}${r&&!e.includes(r)&&d` Or run <code>${r}</code>.`}</p>`}function F(e,t){return d`<div class="finding ${O(e)} ${k([e])}">${M(e)}<p>${f(e.message)}</p>${t}${P(e)}</div>\n`}function I(e){let{revealed:t,related:n}=e,r=t?.trim();return F(e,[r&&d`<div class="revealed"><span>Reads</span><mark tabindex="0">${r}</mark></div>`,N(n)])}function L({file:t,span:n,line:r},i=``){let a=t instanceof o.gn&&n?t.slice(n).trim():i;return d`<figure><figcaption>${j[t.scope]} <code>${t.path}:${r}</code></figcaption><blockquote dir="auto">${e.yt(a,600)}</blockquote></figure>`}function R(e){let[t,...n]=e.related;return F(e,[d`<div class="pair">${L(e)}${t&&L(t,t.message)}</div>`,N(n)])}const z=e.Bt(()=>require("../libraries/remark-gfm.cjs").default),B=2e4,V=/^(?:[ \t]{0,3}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){20}/m,H=e.Bt(()=>a.T().unified().use(a.T().remarkParse).use(z()));function U({text:t}){return e.dt(t.match(/^\[[^\n[\]]{1,80}\]:/gm)??[]).slice(0,200).map(e=>`

${e} x`).join(``)}function W(e,t,n){let{text:r}=e,i=e.derive(o.mt);for(let a=e.position(t).line;;a--){let{start:s}=e.lineSpan(a);if(s<=n)return n;if(t-s>B/2)return t;if((e.slice(e.lineSpan(a-1)).trim()===``&&/\S/.test(r.charAt(s))||/^[-*+] /.test(r.slice(s,s+2)))&&!o.Et(i,s-1))return s}}function G(e,{start:t,end:n},r){let i=W(e,t,r),a=e.text.slice(i,n);if(a.length>B||V.test(a)||(a.match(/[*_~`[\]<]/g)?.length??0)*a.length>2e6)return;let s=a.includes(`]`)&&!o.Et(e.derive(o.mt),n),c=()=>H().parse(a+(s?e.derive(U):``));try{return{tree:o.Wt(2e3,c),offset:i}}catch{}}const le=[`comment`,`unclosed comment`,`declaration`,`element`,`unclosed element`,`shrunken`,`collapsed`,`definition`,`footnote`,`formula`,`formula comment`,`diagram comment`,`header comment`,`diagram description`,`drawn`,`repeated key`],K=3e3;function ue({start:e,end:t,construct:n},r){return{start:e+((n===`collapsed`?/<\/summary>/i.exec(r.text.slice(e,t)):void 0)?.index??0),end:t}}function q(e){let t=e.derive(a.S).concealed.filter(({construct:e})=>le.includes(e)).map(t=>ue(t,e)),n=[];for(let{start:e,end:r}of t.sort((e,t)=>e.start-t.start)){let t=Math.max(e,n.at(-1)?.end??0);r>t&&n.push({start:t,end:r})}return n}function J(e,{start:t,end:n}){let[r,i]=[``,t];for(let t of e.derive(q)){if(t.start>=n)break;t.end<=i||(r+=e.text.slice(i,Math.max(i,t.start)),i=t.end)}return r+e.text.slice(i,Math.max(i,n))}function de(e,t){let n=e.startsWith(`<!--`,t)?`-->`:`>`,r=e.indexOf(n,t+2);return r<0?e.length:r+n.length}function et(e){let[t,n]=[``,0];for(let r=e.indexOf(`<`);r>=0;r=e.indexOf(`<`,Math.max(n,r+1))){let i=a.E(e,r);(i||/[!?]/.test(e.charAt(r+1)))&&(t+=e.slice(n,r)+(i?.name.toLowerCase()===`summary`&&!i.isClosing?`\u25B8 `:``),n=i?.end??de(e,r))}return a.w().decodeHTML(t+e.slice(n))}const Y=/([\u061C\u200C-\u200F\u202A-\u202E\u2066-\u2069])/,tt=String.raw`[^\n\t\x20-\x7E]`,nt=e.Bt(()=>RegExp(`${e.pt}|${tt}`,`gv`));function X(t){if(t.length<=K&&t.split(`
`).every(t=>e._t(t)===t))return t;let n=t.replace(nt(),t=>Y.test(t)||e._t(t)===t?t:``);return(n.length>K?`${n.slice(0,K).toWellFormed()} [\u2026]`:n).split(Y).map((e,t)=>t%2==1?new s(l(e)):e)}var rt=class{document;shown;offset;constructor(e,t,n){this.document=e,this.shown=t,this.offset=n}node(e){if(!this.isShown(e))return;let t=`children`in e&&e.type!==`list`&&e.type!==`table`&&this.children(e);switch(e.type){case`text`:return X(this.withoutVanishing(e,e.value));case`html`:return X(et(J(this.document,this.shownPart(e))));case`inlineCode`:return d`<code>${X(e.value)}</code>`;case`code`:return d`<pre>${X(this.codeLines(e))}</pre>`;case`paragraph`:return d`<p dir="auto">${t}</p>`;case`heading`:return d`<p class="heading depth-${e.depth}" dir="auto">${t}</p>`;case`blockquote`:return d`<blockquote>${t}</blockquote>`;case`list`:return this.list(e);case`listItem`:return d`<li${typeof e.checked==`boolean`&&d` class="task-${String(e.checked)}"`}>${t}</li>`;case`table`:return this.table(e);case`emphasis`:return d`<em>${t}</em>`;case`strong`:return d`<strong>${t}</strong>`;case`delete`:return d`<del>${t}</del>`;case`link`:case`linkReference`:return d`<span class="link">${t}</span>`;case`image`:case`imageReference`:return d`<span class="image">image</span>`;case`footnoteReference`:return d`<sup class="link">note</sup>`;case`break`:return d`<br>`;case`thematicBreak`:return d`<hr>`;default:return t}}children({children:e}){return e.map(e=>this.node(e))}spanOf({position:e}){return e?{start:this.offset+(e.start.offset??0),end:this.offset+(e.end.offset??0)}:this.shown}shownPart(e){let{start:t,end:n}=this.spanOf(e);return{start:Math.max(t,this.shown.start),end:Math.min(n,this.shown.end)}}isShown(e){let t=this.shownPart(e);return t.start>=t.end?!1:!o.Et(this.document.derive(q),t.start)||J(this.document,t)!==``}withoutVanishing(e,t){let n=this.spanOf(e),r=J(this.document,this.shownPart(e));return e.position&&r.length<n.end-n.start?r:t}codeLines(e){let t=this.withoutVanishing(e,e.value);return t===e.value?t:t.replace(/^[ \t]{0,40}(?:```|~~~).*\r?\n?/gm,``)}list(e){return e.ordered?d`<ol start="${(e.start??1)+e.children.findIndex(e=>this.isShown(e))}">${this.children(e)}</ol>`:d`<ul>${this.children(e)}</ul>`}table({children:e}){let t=e[0]?.children.length,n=e=>e.children.slice(0,t).map(e=>d`<td>${this.node(e)}</td>`);return d`<table>${e.map(e=>this.isShown(e)&&d`<tr>${n(e)}</tr>`)}</table>`}};function it(e,t){let{start:n,end:r}=y(e,t),i=e.derive(o.wt),a=i?.whole.end??e.lineSpan(1).start,s=i&&{start:Math.max(n,i.inner.start),end:Math.min(r,i.inner.end)},c=s&&J(e,s).trim(),l=c&&d`<pre class="header">${X(c)}</pre>`,u={start:Math.max(n,a),end:r};if(u.start>=u.end)return l;let f=G(e,u,a);return f?[l,new rt(e,u,f.offset).node(f.tree)]:d`${l}<p class="note">Too long or tangled to render; this is its visible text.</p><p>${X(J(e,u))}</p>`}const at=[[`concealed`,d`<mark>concealed</mark>`],[`flagged`,d`<span class="flagged">flagged</span>`],[`unsent`,d`<span class="unsent">not sent</span>`]];function Z({status:t,severity:n}){return e.b(n)+(t===`new`?3:0)}function Q(t,n){let r=t===n?`line ${e.xt(t)} is`:`lines ${e.xt(t)} to ${e.xt(n)} are`;return t<=n&&d`<p class="gap">${r} left out</p>`}function ot(e){return at.map(([t,n])=>e.some(e=>e.mark===t)&&[` `,n])}function st(e,t){let{document:n}=e,r=b(t,n),i=T(e,t),a=r.map((t,a)=>{let o=e=>d`<h5${a>0&&d` class="repeated"`}>${e}</h5>`;return d`${Q((r[a-1]?.last??0)+1,t.first-1)}<div class="panes">
<div>${o(`As the reviewer sees it`)}<div class="rendered">${it(n,t)}</div></div>
<div>${o(d`What the agent reads<small>${ot(i)}</small>`)}<div class="source">${ce(e,t,i)}</div></div></div>`});return d`<details${t.some(({check:e,severity:t,span:n})=>e.startsWith(`hidden/`)||t===`error`&&n)&&d` open`}><summary>Side by side</summary>${a}${Q((r.at(-1)?.last??0)+1,v(n))}</details>`}function ct(t,n,r){let i=new Set(t.toSorted((e,t)=>Z(t)-Z(e)).slice(0,r?void 0:50)),o=t.filter(e=>i.has(e)),s=t.length-o.length,c=o.filter(({check:e})=>!e.startsWith(`run/`));return d`<article class="card ${k(t)}"><header><h4>${t[0].path}</h4><p class="note">${n&&C(n)}</p></header>
${o.map(I)}${s>0&&d`<p class="gap">${e.xt(s)} more findings; <code>--verbose</code> lists them</p>`}${n&&c.length>0&&st({...n,document:n.document.derive(a.a)},c)}</article>\n`}function lt(){return`
:root { color-scheme: light dark; --page: #f6f6f3; --card: #fff; --inset: #f8f8f6; --line: #e1e1dc; --ink: #1f2328;
  --soft: #5d646d; --error: #b8252f; --warning: #8a5a00; --notice: #1d62b5; --fits: #2b7a4b; --lit: #ffe58a;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media (prefers-color-scheme: dark) {
  :root { --page: #121417; --card: #1b1e23; --inset: #16191d; --line: #30353d; --ink: #e4e7eb; --soft: #9ba4af;
    --error: #ff8a8f; --warning: #e5b454; --notice: #7db4fa; --fits: #6cc793; --lit: #5a4708 }
}
.error, .over { --tone: var(--error) }
.warning, .near { --tone: var(--warning) }
.notice { --tone: var(--notice) }
.fits { --tone: var(--fits) }
.existing, .accepted, .cost { --tone: var(--soft) }

* { box-sizing: border-box }
body { max-width: 74rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere }
h1, h2, h3, h4, h5, p, ul, figure, blockquote { margin: 0 }
h1 { font-size: 1.6rem; font-weight: 650; line-height: 1.25 }
h2 { margin-top: 2.5rem; font-size: 1.25rem; scroll-margin-top: 4.5rem }
h3 { margin-top: 1.25rem; color: var(--soft); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase }
section + section { margin-top: 2rem }
a { color: var(--notice) }
code { font: .87em var(--mono) }
p > code { padding: .1em .3em; border-radius: 4px; background: color-mix(in srgb, var(--soft) 12%, transparent) }
mark { border-radius: 3px; background: var(--lit); color: var(--ink) }
:focus-visible { outline: 2px solid var(--notice); outline-offset: 2px }
.brand { font: 600 .9rem var(--mono) }
.brand span, .note { color: var(--soft); font-size: .87rem; font-weight: 400 }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.filters { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .5rem; padding: .8rem 0;
  background: var(--page) }
.filters label { display: flex; align-items: center; gap: .4rem; padding: .25rem .8rem .25rem .5rem; cursor: pointer;
  border: 1px solid var(--line); border-radius: 2rem; background: var(--card); accent-color: var(--tone) }
.filters b { color: var(--tone) }
.card { margin-top: .75rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); overflow: hidden }
.card > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1rem;
  padding: .7rem 1rem }
.card > header h4 { font: 600 .92rem var(--mono) }
.card > * + * { border-top: 1px solid var(--line) }
.agents { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: 0 .75rem }
.agent { padding: .8rem 1rem 1rem }
.agent > * { padding: 0; border: 0 }
.agent li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .15rem 1rem; margin-top: .6rem;
  font-size: .87rem }
.agent li > span + span { color: var(--soft) }
.agent li b { color: var(--error) }
.bar { width: 100%; height: 6px; border-radius: 3px; background: var(--line); fill: var(--tone) }

.briefing { margin-bottom: 0; font-size: .92rem }
.briefing > div { display: grid; grid-template-columns: 12.5rem minmax(0, 1fr); gap: 0 1rem; padding: .45rem 1rem }
.briefing dt { font-weight: 600 }
.briefing dd { margin: 0 }
.briefing ul { padding: 0; list-style: none }
.briefing code { padding: .1em .25em; border-radius: 4px; background: color-mix(in srgb, var(--soft) 12%, transparent) }
.briefing .none { color: var(--soft) }
@media (max-width: 46rem) {
  .briefing > div { display: block }
  .briefing li { margin-top: .35rem }
}

.finding { padding: .7rem 1rem; box-shadow: inset 3px 0 var(--tone) }
.finding > * + * { margin-top: .3rem }
.meta { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; font-size: .87rem }
.meta > code { padding: 0; background: none }
.meta span, .fingerprint, .help, .related { color: var(--soft) }
.fingerprint { margin-left: auto }
.badge { color: var(--tone); text-transform: capitalize }
.help, .related { font-size: .92rem }
.related { padding-left: 1.1rem }
.revealed { display: flex; align-items: baseline; gap: .6rem }
.revealed span { flex: none; font-size: .87rem; font-weight: 600 }
.revealed mark { max-height: 14rem; padding: .15rem .45rem; overflow: auto; font: .85rem/1.5 var(--mono); white-space: pre-wrap }
.pair, .panes { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)) }
.pair { gap: .6rem; padding: .3rem 0 }
.pair figure { padding: .6rem .8rem; border: 1px solid var(--line); border-radius: 8px; background: var(--inset) }
.pair figcaption { color: var(--soft); font-size: .85rem }
.pair blockquote { white-space: pre-wrap }

summary { padding: .45rem 1rem; color: var(--soft); font-size: .87rem; cursor: pointer }
summary:focus-visible { outline-offset: -3px }
.gap { padding: .2rem 1rem; border-top: 1px solid var(--line); color: var(--soft); font-size: .8rem; text-align: center }
.panes { border-top: 1px solid var(--line) }
.panes > div { padding: .7rem 1rem }
.panes > div + div { border-left: 1px solid var(--line); background: var(--inset) }
.panes h5 { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; margin-bottom: .5rem; font-size: .82rem }
.panes small { font-size: inherit; font-weight: 400 }
.panes small > * { margin-left: .3rem; padding: 0 .25rem }
.source { font: .82rem/1.6 var(--mono); white-space: pre-wrap; tab-size: 4 }
.source > div { display: flex }
.source > div:before { content: attr(data-line); flex: none; min-width: 2rem; padding-right: .5rem; color: var(--soft) }
.source > div > span { min-width: 0 }
.unsent { color: var(--soft); text-decoration: line-through color-mix(in srgb, var(--soft) 55%, transparent) }
mark.unsent { color: var(--ink) }
.flagged { text-decoration: underline wavy var(--warning) 1px; text-underline-offset: 3px }
.rendered { overflow: hidden; font-size: .95rem }
.rendered > * + *, .rendered li > * + * { margin-top: .55rem }
.rendered ul, .rendered ol { margin-bottom: 0; padding-left: 1.6rem }
.rendered .task-true { list-style: "\u2611 " }
.rendered .task-false { list-style: "\u2610 " }
.rendered .header { color: var(--soft) }
.rendered .heading { font-weight: 650 }
.rendered .depth-1, .rendered .depth-2 { padding-bottom: .15rem; border-bottom: 1px solid var(--line); font-size: 1.2em }
.rendered .link { color: var(--notice); text-decoration: underline }
.rendered .image { padding: 0 .4rem; border: 1px dashed var(--soft); border-radius: 4px; color: var(--soft); font-size: .85em }
.rendered pre:first-child { margin-top: 0 }
.rendered pre { margin-bottom: .55rem; padding: .6rem .8rem; white-space: pre-wrap; border-radius: 6px; background: var(--page);
  font: .82rem/1.5 var(--mono) }
.rendered blockquote { padding-left: .8rem; border-left: 3px solid var(--line); color: var(--soft) }
.decisions { overflow-x: auto }
.decisions table { border-collapse: collapse; width: 100% }
.decisions th, .decisions td { padding: .35rem .75rem; text-align: left; vertical-align: top }
.decisions tr + tr { border-top: 1px solid var(--line) }
.decisions th[scope=row] { font-weight: normal }
.rendered table { border-collapse: collapse; font-size: .9em }
.rendered td { padding: .2rem .6rem; border: 1px solid var(--line) }
.rendered hr { border: 0; border-top: 2px solid var(--line) }
@media (min-width: 46.01rem) { .panes h5.repeated { display: none } }
@media (max-width: 46rem) {
  .pair, .panes { grid-template-columns: minmax(0, 1fr) }
  .panes > div + div { border-top: 1px solid var(--line); border-left: 0 }
}
@supports selector(:has(a)) {
.filtered { display: none }
${D.map(e=>`body:has(#show-${e}:checked) .with-${e}`).join(`,
`)} { display: block }
}
`}function ut(t,{model:r},i){let a=n.u(r),o=new Map(a.map(e=>[`project ${e.document.path}`,e])),s=[...e.ct(t,({file:e})=>`${e.scope} ${e.path}`)].map(([e,t])=>({key:e,group:t,worst:t.reduce((e,t)=>Math.max(e,Z(t)),0)})).sort((e,t)=>t.worst-e.worst).map(({key:t,group:n},r)=>ct(n,i||r<e.ot.findingsShown?o.get(t):void 0,i));return s.length>0&&d`<section class="${k(t)}"><h3>Files</h3>\n${s}</section>`}function dt(e){let t=e.map(e=>d`<article class="card ${k([e])}">${R(e)}</article>`);return t.length>0&&d`<section class="${k(e)}"><h3>Conflicts</h3>\n${t}</section>`}function $(t){let r=e.S(t.flatMap(({findings:e})=>e)),i=t.flatMap(({model:e})=>n.u(e)),a=[`error`,`warning`,`notice`].filter(e=>r[`${e}s`]>0).map(t=>e.wt(r[`${t}s`],t));if(a.length===0&&i.length===0)return`No rule files found`;let o=r.existing+r.accepted>0?`Nothing new`:`No findings`;return`${e.Ct(a)||o} in ${e.wt(i.length,`rule file`)}`}function en(t){let n=t.flatMap(({analysis:e})=>e??[]),r=t.filter(({error:e})=>e!==void 0).length;return r===0?n.length>0?$(n):`No rule file is affected`:[...n.length>0?[$(n)]:[],`${e.wt(r,`target`)} failed`].join(`; `)}function tn(t,n){let r=e.ct(t.findings,({check:e})=>e.startsWith(`conflict/`));return[ut(r.get(!1)??[],t,n),dt(r.get(!0)??[]),_(t.model),re(t.model)]}function nn({target:e,analysis:t,briefing:n,error:r},i,a){return[e===void 0?d`<h2 class="unseen">Results</h2>`:d`<h2 id="target-${i}">${e}</h2>${t&&d`<p class="note">${$([t])}</p>`}`,r!==void 0&&d`<p class="card finding error"><b class="badge">failed</b> ${r}</p>`,n&&m(n),t&&tn(t,a)]}function rn(e){let t=e.map(({target:e,analysis:t,error:n},r)=>d`<li><a href="#target-${r}">${e}</a> <span class="note">${t&&n===void 0?$([t]):`Failed`}</span></li>`);return t.length>1&&d`<nav aria-label="Targets"><ul>${t}</ul></nav>`}const an=(n,{verbose:r})=>{let i=lt(),a=new s(`default-src 'none'; style-src 'sha256-${e.Nt().createHash(`sha256`).update(i).digest(`base64`)}'; base-uri 'none'; form-action 'none'`),o=n.flatMap(({analysis:e})=>e?.findings??[]),c=en(n);return d`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${a}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rulevet: ${c}</title>
<style>${new s(i)}</style>
</head>
<body>
<header><p class="brand">rulevet <span>${t.t}</span></p><h1>${c}</h1></header>
<main>
${A(o,r)}${rn(n)}
${n.map((e,t)=>nn(e,t,r))}
</main>
</body>
</html>
`.source};exports.renderHtml=an;