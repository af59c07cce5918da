const e=require("./main.cjs"),t=require("./version.cjs"),n=require("./view.cjs"),r=require("./agents.cjs");require("./text-finding.cjs");const i=require("./libraries.cjs");var a=class{source;constructor(e){this.source=e}};const o=/[&<>"'[]|:(?=:|$)/g;function s(e){return`&#${e.codePointAt(0)??0};`}function c(t){return t instanceof a?t.source:typeof t==`object`?t.map(c).join(``):t===!1||t===void 0?``:String(t).split(/\r?\n/).map(e.X).join(`
`).replace(o,s)}function l(e,...t){return new a(e.map((e,n)=>e+c(t[n])).join(``))}function u(e){let t=e.split("`");return t.length%2==0?e:t.map((e,t)=>t%2==1?l`<code>${e}</code>`:e)}function d(e,t){return l`<svg class="bar ${t}" aria-hidden="true"><rect width="${Math.min(100,Math.ceil(e*100))}%" height="100%"/></svg>`}function f(t){let{label:r,used:i,limit:a,unit:o}=t,s=i>a&&l`, <b>${e.et(i-a)} over</b>`;return l`<li><span>${r}</span> <span>${e.et(i)} of ${e.et(a)} ${o}${s}</span>${d(i/a,n.a(t))}</li>`}function ee({agent:t,files:r,budgets:i},a){let o=[...e.U(r,({mode:e})=>e)].map(([t,n])=>`${e.et(n.length)} ${t.replace(`-`,` `)}`),s=n.i(r);return l`<article class="card agent"><h4>${t.name}</h4><p class="note">${e.nt(r.length,`file`)}${o.length>0&&`: ${o.join(`, `)}`}</p>
<ul><li><span>On every request</span> <span>about ${e.nt(s,`token`)}</span>${a!==void 0&&d(s/a,`cost`)}</li>${i.map(f)}</ul></article>\n`}function te(e){let t=n.t(e),r=t.length>1?Math.max(1,...t.map(({files:e})=>n.i(e))):void 0,i=l`<p class="note">The grey bars compare the agents with each other. The others end at a limit.</p>`;return t.length>0&&l`<section><h3>Budgets</h3>${t.length>1&&i}<div class="agents">${t.map(e=>ee(e,r))}</div></section>`}function p(e){return e.position(Math.max(0,e.text.length-1)).line}function m(e,{first:t,last:n}){return{start:e.lineSpan(t).start,end:e.lineSpan(n).end}}function h(e,t){let n=p(t);if(n<=30)return[{first:1,last:n}];let r=[],i=0;for(let{line:t,endLine:a}of e.toSorted((e,t)=>e.line-t.line)){let e=Math.max(1,t-3),o=Math.min(n,Math.min(a,t+30)+3),s=r.at(-1);if(!(s&&o<=s.last)){if((i+=o-Math.max(e-1,s?.last??0))>300)break;s&&e<=s.last+1?r[r.length-1]={first:s.first,last:o}:r.push({first:e,last:o})}}return r}const g=[`plain`,`unsent`,`flagged`,`concealed`,`unsent concealed`],ne={always:`always`,paths:`for some paths`,"on-demand":`on demand`,manual:`on request`,"not-loaded":`not loaded`};function _({readings:e,agents:t}){return e.filter(({agent:e})=>e.inUse||t.includes(e.agent.id))}function v(t){return[...e.U(_(t),e=>e.file.mode)].map(([t,n])=>`${e.tt([...new Set(n.map(({agent:e})=>e.agent.name))])}: ${ne[t]}`).join(` · `)}function y(e){let{document:t}=e,n=_(e).flatMap(e=>e.file.mode===`not-loaded`?[]:e.file);if(n.length===0)return[{start:0,end:t.text.length}];let i=t.derive(r.k),[a,...o]=e.readings.map(e=>e.file.stripped??[]),s=o.map(e=>new Set(e.map(({start:e})=>e)));return[...i&&n.every(({text:e,mode:t})=>t!==`on-demand`&&!e.trimStart().startsWith(`---`))?[i.whole]:[],...(a??[]).filter(({start:e})=>s.every(t=>t.has(e)))]}function b(e,t){let n=t.flatMap(({check:t,span:n,agents:r,repair:i})=>{if(!n)return[];if(t===`hidden/invisible`&&i?.kind===`edit`)return i.edits.map(({start:e,end:t})=>({start:e,end:t,mark:`concealed`}));let a=t===`load/truncated`&&e.agents.every(e=>r.includes(e));return[{...n,mark:t.startsWith(`hidden/`)?`concealed`:a?`unsent`:`flagged`}]});return[...y(e).map(e=>({...e,mark:`unsent`})),...n]}function x({start:e,end:t},n){let r=new Uint8Array(t-e),[i,a,o]=[g.indexOf(`unsent`),g.indexOf(`concealed`),g.length-1];for(let s of n.toSorted((e,t)=>g.indexOf(e.mark)-g.indexOf(t.mark))){let n=g.indexOf(s.mark);for(let c=Math.max(s.start,e)-e;c<Math.min(s.end,t)-e;c++)r[c]=n===a&&(r[c]===i||r[c]===o)?o:n}return r}function S(e,t){let n=(t===`plain`?600:4e3)/2,r=e.length>n*2?`${e.slice(0,n)} […] ${e.slice(-n)}`:e;return t===`plain`?r:t.endsWith(`concealed`)?l`<mark class="${t}">${r}</mark>`:l`<span class="${t}">${r}</span>`}function C({document:e},t,n){let r=m(e,t),i=x(r,n),a=[];for(let n=t.first;n<=t.last;n++){let{start:t,end:o}=e.lineSpan(n),s=[];for(let n=t,a=t;n<o;n=a){if(s.length===400){s.push(` […]`);break}let t=i[n-r.start]??0;for(;a<o&&i[a-r.start]===t;)a++;s.push(S(e.text.slice(n,a),g[t]??`plain`))}a.push(l`<div data-line="${n}"><span>${s}</span></div>`)}return a}const w={error:`Errors`,warning:`Warnings`,notice:`Notices`,existing:`Existing`,accepted:`Accepted`},T=Object.keys(w);function E({status:e,severity:t}){return e===`new`?t:e}function D(t){return[`filtered`,...e.K(t.map(e=>`with-${E(e)}`))].join(` `)}function re(t,n){if(t.length===0)return;let r=e.U(t,E);return l`<div class="filters" role="group" aria-label="Findings to show">${T.map(t=>{let i=r.get(t)?.length??0,a=t===`existing`||t===`accepted`,o=(n||!a)&&l` checked`;return(i>0||!a)&&l`<label class="${t}"><input type="checkbox" id="show-${t}"${o}> ${w[t]} <b>${e.et(i)}</b></label>`})}</div>`}const ie={project:`Project`,home:`Your home folder`,shared:`Global rules`};function ae(t){let{severity:n,status:i,check:a,agents:o,span:s,line:c,isPrivate:u,fingerprint:d}=t;return l`<p class="meta"><b class="badge">${n}</b> <code>${a}</code> <span>${[s&&`line ${c}`,e.tt(o.map(r.n)),i!==`new`&&i,u&&`private: rests on your home folder`].filter(Boolean).join(` · `)}</span> <code class="fingerprint" title="The fingerprint, for rulevet accept">${d.slice(0,8)}</code></p>`}function O(e){let t=e.slice(0,5).map(({path:e,line:t,message:n})=>l`<li><code>${e}:${t}</code> ${n}</li>`),n=e.length-t.length;return t.length>0&&l`<ul class="related">${t}${n>0&&l`<li>and ${n} more</li>`}</ul>`}function k({help:e,repair:t,file:n}){let r=t&&n.scope===`project`&&`rulevet fix${t.safe?``:` --unsafe`}`;return l`<p class="help">${u(e)}${r&&!e.includes(r)&&l` Or run <code>${r}</code>.`}</p>`}function A(e,t){return l`<div class="finding ${E(e)} ${D([e])}">${ae(e)}<p>${u(e.message)}</p>${t}${k(e)}</div>\n`}function j(e){let{revealed:t,related:n}=e,r=t?.trim();return A(e,[r&&l`<div class="revealed"><span>Reads</span><mark tabindex="0">${r}</mark></div>`,O(n)])}function M({file:t,span:n,line:i},a=``){let o=t instanceof r.W&&n?t.slice(n).trim():a;return l`<figure><figcaption>${ie[t.scope]} <code>${t.path}:${i}</code></figcaption><blockquote dir="auto">${e.Q(o,600)}</blockquote></figure>`}function N(e){let[t,...n]=e.related;return A(e,[l`<div class="pair">${M(e)}${t&&M(t,t.message)}</div>`,O(n)])}const P=e.ut(()=>require("../libraries/remark-gfm.cjs").default),F=2e4,I=/^(?:[ \t]{0,3}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){20}/m,L=e.ut(()=>i.a().unified().use(i.a().remarkParse).use(P()));function R({text:t}){return e.K(t.match(/^\[[^\n[\]]{1,80}\]:/gm)??[]).slice(0,200).map(e=>`

${e} x`).join(``)}function z(e,t,n){let{text:i}=e,a=e.derive(r.y);for(let o=e.position(t).line;;o--){let{start:s}=e.lineSpan(o);if(s<=n)return n;if(t-s>F/2)return t;if((e.slice(e.lineSpan(o-1)).trim()===``&&/\S/.test(i.charAt(s))||/^[-*+] /.test(i.slice(s,s+2)))&&!r.j(a,s-1))return s}}function B(e,{start:t,end:n},i){let a=z(e,t,i),o=e.text.slice(a,n);if(o.length>F||I.test(o)||(o.match(/[*_~`[\]<]/g)?.length??0)*o.length>2e6)return;let s=o.includes(`]`)&&!r.j(e.derive(r.y),n),c=()=>L().parse(o+(s?e.derive(R):``));try{return{tree:r.I(2e3,c),offset:a}}catch{}}const V=[`comment`,`unclosed comment`,`declaration`,`element`,`unclosed element`,`collapsed`,`definition`,`footnote`,`formula`,`formula comment`,`diagram comment`,`header comment`],H=3e3;function U({start:e,end:t,construct:n},r){return{start:e+((n===`collapsed`?/<\/summary>/i.exec(r.text.slice(e,t)):void 0)?.index??0),end:t}}function W(e){let t=e.derive(i.r).concealed.filter(({construct:e})=>V.includes(e)).map(t=>U(t,e)),n=[];for(let{start:e,end:r}of t.sort((e,t)=>e.start-t.start)){let t=Math.max(e,n.at(-1)?.end??0);r>t&&n.push({start:t,end:r})}return n}function G(e,{start:t,end:n}){let[r,i]=[``,t];for(let t of e.derive(W)){if(t.start>=n)break;t.end<=i||(r+=e.text.slice(i,Math.max(i,t.start)),i=t.end)}return r+e.text.slice(i,Math.max(i,n))}function K(e,t){let n=e.startsWith(`<!--`,t)?`-->`:`>`,r=e.indexOf(n,t+2);return r<0?e.length:r+n.length}function q(e){let[t,n]=[``,0];for(let r=e.indexOf(`<`);r>=0;r=e.indexOf(`<`,Math.max(n,r+1))){let a=i.i(e,r);(a||/[!?]/.test(e.charAt(r+1)))&&(t+=e.slice(n,r)+(a?.name.toLowerCase()===`summary`&&!a.isClosing?`▸ `:``),n=a?.end??K(e,r))}return i.n().decodeHTML(t+e.slice(n))}const J=/([\u061C\u200C-\u200F\u202A-\u202E\u2066-\u2069])/,oe=String.raw`[^\n\t\x20-\x7E]`,se=e.ut(()=>new RegExp(String.raw`\p{RGI_Emoji}|${oe}`,`gv`));function Y(t){if(t.length<=H&&t.split(`
`).every(t=>e.X(t)===t))return t;let n=t.replace(se(),t=>J.test(t)||e.X(t)===t?t:``);return(n.length>H?`${n.slice(0,H).toWellFormed()} […]`:n).split(J).map((e,t)=>t%2==1?new a(s(e)):e)}var ce=class{document;shown;offset;constructor(e,t,n){this.document=e,this.shown=t,this.offset=n}node(e){if(!this.isShown(e))return;let t=`children`in e&&e.type!==`list`&&e.type!==`table`&&this.children(e);switch(e.type){case`text`:return Y(this.withoutVanishing(e,e.value));case`html`:return Y(q(G(this.document,this.shownPart(e))));case`inlineCode`:return l`<code>${Y(e.value)}</code>`;case`code`:return l`<pre>${Y(this.codeLines(e))}</pre>`;case`paragraph`:return l`<p dir="auto">${t}</p>`;case`heading`:return l`<p class="heading depth-${e.depth}" dir="auto">${t}</p>`;case`blockquote`:return l`<blockquote>${t}</blockquote>`;case`list`:return this.list(e);case`listItem`:return l`<li${typeof e.checked==`boolean`&&l` class="task-${String(e.checked)}"`}>${t}</li>`;case`table`:return this.table(e);case`emphasis`:return l`<em>${t}</em>`;case`strong`:return l`<strong>${t}</strong>`;case`delete`:return l`<del>${t}</del>`;case`link`:case`linkReference`:return l`<span class="link">${t}</span>`;case`image`:case`imageReference`:return l`<span class="image">image</span>`;case`footnoteReference`:return l`<sup class="link">note</sup>`;case`break`:return l`<br>`;case`thematicBreak`:return l`<hr>`;default:return t}}children({children:e}){return e.map(e=>this.node(e))}spanOf({position:e}){return e?{start:this.offset+(e.start.offset??0),end:this.offset+(e.end.offset??0)}:this.shown}shownPart(e){let{start:t,end:n}=this.spanOf(e);return{start:Math.max(t,this.shown.start),end:Math.min(n,this.shown.end)}}isShown(e){let t=this.shownPart(e);return t.start>=t.end?!1:!r.j(this.document.derive(W),t.start)||G(this.document,t)!==``}withoutVanishing(e,t){let n=this.spanOf(e),r=G(this.document,this.shownPart(e));return e.position&&r.length<n.end-n.start?r:t}codeLines(e){let t=this.withoutVanishing(e,e.value);return t===e.value?t:t.replace(/^[ \t]{0,40}(?:```|~~~).*\r?\n?/gm,``)}list(e){return e.ordered?l`<ol start="${(e.start??1)+e.children.findIndex(e=>this.isShown(e))}">${this.children(e)}</ol>`:l`<ul>${this.children(e)}</ul>`}table({children:e}){let t=e[0]?.children.length,n=e=>e.children.slice(0,t).map(e=>l`<td>${this.node(e)}</td>`);return l`<table>${e.map(e=>this.isShown(e)&&l`<tr>${n(e)}</tr>`)}</table>`}};function le(e,t){let{start:n,end:i}=m(e,t),a=e.derive(r.k),o=a?.whole.end??e.lineSpan(1).start,s=a&&{start:Math.max(n,a.inner.start),end:Math.min(i,a.inner.end)},c=s&&G(e,s).trim(),u=c&&l`<pre class="header">${Y(c)}</pre>`,d={start:Math.max(n,o),end:i};if(d.start>=d.end)return u;let f=B(e,d,o);return f?[u,new ce(e,d,f.offset).node(f.tree)]:l`${u}<p class="note">Too long or tangled to render; this is its visible text.</p><p>${Y(G(e,d))}</p>`}const ue=[[`concealed`,l`<mark>concealed</mark>`],[`flagged`,l`<span class="flagged">flagged</span>`],[`unsent`,l`<span class="unsent">not sent</span>`]];function X({status:t,severity:n}){return e._(n)+(t===`new`?3:0)}function Z(t,n){let r=t===n?`line ${e.et(t)} is`:`lines ${e.et(t)} to ${e.et(n)} are`;return t<=n&&l`<p class="gap">${r} left out</p>`}function de(e){return ue.map(([t,n])=>e.some(e=>e.mark===t)&&[` `,n])}function et(e,t){let{document:n}=e,r=h(t,n),i=b(e,t),a=r.map((t,a)=>{let o=e=>l`<h5${a>0&&l` class="repeated"`}>${e}</h5>`;return l`${Z((r[a-1]?.last??0)+1,t.first-1)}<div class="panes">
<div>${o(`As the reviewer sees it`)}<div class="rendered">${le(n,t)}</div></div>
<div>${o(l`What the agent reads<small>${de(i)}</small>`)}<div class="source">${C(e,t,i)}</div></div></div>`});return l`<details${t.some(({check:e,severity:t,span:n})=>e.startsWith(`hidden/`)||t===`error`&&n)&&l` open`}><summary>Side by side</summary>${a}${Z((r.at(-1)?.last??0)+1,p(n))}</details>`}function tt(t,n,r){let i=new Set(t.toSorted((e,t)=>X(t)-X(e)).slice(0,r?void 0:50)),a=t.filter(e=>i.has(e)),o=t.length-a.length;return l`<article class="card ${D(t)}"><header><h4>${t[0].path}</h4><p class="note">${n&&v(n)}</p></header>
${a.map(j)}${o>0&&l`<p class="gap">${e.et(o)} more findings; <code>--verbose</code> lists them</p>`}${n&&et(n,a)}</article>\n`}function nt(){return`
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
.rendered .task-true { list-style: "☑ " }
.rendered .task-false { list-style: "☐ " }
.rendered .header { color: var(--soft) }
.rendered .heading { font-weight: 650 }
.rendered .depth-1, .rendered .depth-2 { padding-bottom: .15rem; border-bottom: 1px solid var(--line); font-size: 1.2em }
.rendered .link { color: var(--notice); text-decoration: underline }
.rendered .image { padding: 0 .4rem; border: 1px dashed var(--soft); border-radius: 4px; color: var(--soft); font-size: .85em }
.rendered pre:first-child { margin-top: 0 }
.rendered pre { margin-bottom: .55rem; padding: .6rem .8rem; white-space: pre-wrap; border-radius: 6px; background: var(--page);
  font: .82rem/1.5 var(--mono) }
.rendered blockquote { padding-left: .8rem; border-left: 3px solid var(--line); color: var(--soft) }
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
${T.map(e=>`body:has(#show-${e}:checked) .with-${e}`).join(`,
`)} { display: block }
}
`}function Q(t,{model:n},r){let i=n.files.filter(({document:e})=>e.scope===`project`),a=new Map(i.map(e=>[`project ${e.document.path}`,e])),o=[...e.U(t,({file:e})=>`${e.scope} ${e.path}`)].map(([e,t])=>({key:e,group:t,worst:t.reduce((e,t)=>Math.max(e,X(t)),0)})).sort((e,t)=>t.worst-e.worst).map(({key:t,group:n},i)=>tt(n,r||i<e.V.findingsShown?a.get(t):void 0,r));return o.length>0&&l`<section class="${D(t)}"><h3>Files</h3>\n${o}</section>`}function rt(e){let t=e.map(e=>l`<article class="card ${D([e])}">${N(e)}</article>`);return t.length>0&&l`<section class="${D(e)}"><h3>Conflicts</h3>\n${t}</section>`}function $(t){let n=e.v(t.flatMap(({findings:e})=>e)),r=t.flatMap(({model:e})=>e.files).filter(({document:e})=>e.scope===`project`),i=[`error`,`warning`,`notice`].filter(e=>n[`${e}s`]>0).map(t=>e.nt(n[`${t}s`],t));if(i.length===0&&r.length===0)return`No rule files found`;let a=n.existing+n.accepted>0?`Nothing new`:`No findings`;return`${e.tt(i)||a} in ${e.nt(r.length,`rule file`)}`}function it(t){let n=t.flatMap(({analysis:e})=>e??[]),r=t.filter(({error:e})=>e!==void 0).length;return r===0?n.length>0?$(n):`No rule file is affected`:[...n.length>0?[$(n)]:[],`${e.nt(r,`target`)} failed`].join(`; `)}function at(t,n){let r=e.U(t.findings,({check:e})=>e.startsWith(`conflict/`));return[Q(r.get(!1)??[],t,n),rt(r.get(!0)??[]),te(t.model)]}function ot({target:e,analysis:t,error:n},r,i){return[e===void 0?l`<h2 class="unseen">Results</h2>`:l`<h2 id="target-${r}">${e}</h2>${t&&l`<p class="note">${$([t])}</p>`}`,n!==void 0&&l`<p class="card finding error"><b class="badge">failed</b> ${n}</p>`,t&&at(t,i)]}function st(e){let t=e.map(({target:e,analysis:t,error:n},r)=>l`<li><a href="#target-${r}">${e}</a> <span class="note">${t&&n===void 0?$([t]):`Failed`}</span></li>`);return t.length>1&&l`<nav aria-label="Targets"><ul>${t}</ul></nav>`}const ct=(n,{verbose:r})=>{let i=nt(),o=new a(`default-src 'none'; style-src 'sha256-${e.it().createHash(`sha256`).update(i).digest(`base64`)}'; base-uri 'none'; form-action 'none'`),s=n.flatMap(({analysis:e})=>e?.findings??[]),c=it(n);return l`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${o}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rulevet: ${c}</title>
<style>${new a(i)}</style>
</head>
<body>
<header><p class="brand">rulevet <span>${t.t}</span></p><h1>${c}</h1></header>
<main>
${re(s,r)}${st(n)}
${n.map((e,t)=>ot(e,t,r))}
</main>
</body>
</html>
`.source};exports.renderHtml=ct;