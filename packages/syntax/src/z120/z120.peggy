// The statements of ITU-T Z.120 text, as a flat list: blocks are matched later, so that an error costs one statement.
// Each token takes the blanks after it. The results are typed in statements.ts.
{
  const comments = new Map();
  let insideMsc = !options.recover;
  let depth = 0;
  let tooDeep = false;
  let open = 0;
  let ahead = null;
  const spanned = (content) => {
    const { start, end } = range();
    content.start = start;
    content.end = end;
    return content;
  };
  const startsLine = () => {
    let at = offset();
    while (input[at - 1] === ' ' || input[at - 1] === '\t') at--;
    return input[at - 1] === '\n' || input.endsWith('*/', at);
  };
  const chain = (operator, operands) => (operands.length === 1 ? operands[0] : { kind: 'operation', operator, operands });
}

Text = _ statements:(@(Statement / Unreadable) _)* { return { statements, comments: [...comments.values()] }; }

Statement
  = &{ tooDeep = false; depth = 0; return true; } subjects:Subjects? content:Content comment:("comment"i K @String)? ";" {
      if (subjects) content.subjects = subjects;
      if (comment !== null) content.comment = comment;
      if (content.kind === 'msc' || content.kind === 'endmsc') insideMsc = content.kind === 'msc';
      return spanned(content);
    }
  / !{ return insideMsc; } ("utilities"i K / "reference"i K Virtuality? Name) { return spanned({ kind: 'declaration' }); }

Unreadable
  = &{ return options.recover; } opensMsc:(&("msc"i K) { return true; })? (Skipped+ ";"? / ";") {
      return spanned({ kind: 'unreadable', opensMsc: opensMsc !== null, tooDeep });
    }
Skipped = Comment / "/*" .* / "'" [^'\n]* "'" / "\n" !([ \t]* "end"i? "msc"i !NameCharacter) / [^;\n]

Subjects = "all"i K ":" _ { return 'all'; } / @Names ":" _

Content
  = Event / Structure / Inline / Condition / Reference / Node / Gate / Declaration
  / "text"i K text:String { return { kind: 'text', text }; }
  / timing:Timing { return { kind: 'time', timing }; }
  / name:Word event:Event { event.name = name; return event; }
  / &(";" / "comment"i K) { return { kind: 'blank' }; }

Structure
  = "mscdocument"i K !NextStatement Name Ignored { return { kind: 'document' }; }
  / "endmscdocument"i K { return { kind: 'document' }; }
  / Virtuality? "msc"i K name:Name Parameters? ("offset"i K Name)? { return { kind: 'msc', name }; }
  / "instance"i K first:Kind? rest:(":" _ @Kind / @Kind)? Decomposition? {
      return { kind: 'instance', words: [...(first ?? []), ...(rest ?? [])] };
    }
  / "inst"i K names:(@Name (":" _ Kind)? ("inherits"i K Kind)? Decomposition?)|1.., "," _| ("variables"i K Ignored)? {
      return { kind: 'inst', names };
    }
  / "label"i K name:Name { return { kind: 'label', name }; }
  / kind:$("endmsc"i / "endinstance"i / "concurrent"i / "endconcurrent"i / "stop"i / "method"i / "endmethod"i
      / "suspension"i / "endsuspension"i) K { return { kind: kind.toLowerCase() }; }

Kind = (Qualifier? @Word)|1..2|
Qualifier "a qualifier" = "<<" [^>;]* ">>" _
Decomposition = "decomposed"i K ("as"i K Name)?
Virtuality = ("virtual"i / "redefined"i / "finalized"i) K

Declaration = Declarator (!NextStatement Name)? Ignored { return { kind: 'declaration' }; }
Declarator
  = ("msg"i / "timer"i / "language"i / "data"i / "using"i / "wildcards"i / "variables"i / "parenthesis"i
      / "nestable"i / "nonnestable"i / "equalpar"i / "escape"i) K
Ignored "data" = ("," _ Name !Name / !(NextStatement / LikelyStart) (Name / [^;'] _))*

// Free text stops here, or a missing `;` would make the next statement a part of it.
// Keywords that are everyday words count only at the start of a line, or after an instance.
NextStatement = (Name|1..20, "," _| ":" _ / &{ return startsLine(); }) (SureStart / LikelyStart) / SureStart
SureStart
  = Message / Operator Bounds? ("begin"i / "end"i) K
  / ("action"i / "starttimer"i / "stoptimer"i / "msc"i / "inst"i) K Name
  / ("endinstance"i / "endconcurrent"i / "endmscdocument"i / "endmsc"i / "endmethod"i / "endsuspension"i) K
LikelyStart
  = Timing / ("instance"i / "initial"i / "endexpr"i / "utilities"i) K
  / (Declarator / Virtuality / (TimerOperation / "create"i / "condition"i / "reference"i / "shared"i / "label"i
      / "text"i / "gate"i / "connect"i / "expr"i / "mscdocument"i) K) (Name / "(")
  / (Operator / ("concurrent"i / "stop"i / "method"i / "suspension"i / "final"i / "end"i) K) (";" / "comment"i K)

// Events

Event
  = event:(Message / Action / Timer / Create) orders:Order* { event.orders = orders.flat(); return event; }

Message
  = verb:$("out"i / "call"i / "replyout"i) K id:MessageId "to"i K word:Lookahead address:(Lost / Address) {
      return { kind: 'send', verb: verb.toLowerCase(), id, address, word };
    }
  / verb:$("in"i / "receive"i / "replyin"i) K id:MessageId "from"i K word:Lookahead address:(Found / Address) {
      return { kind: 'receive', verb: verb.toLowerCase(), id, address, word };
    }
MessageId
  = name:Name instance:("," _ @Name)? parameters:Parameters? { return { name: name.text, instance: instance?.text, parameters }; }
  / "," _ instance:Name parameters:Parameters? { return { name: '', instance: instance.text, parameters }; }
// The next word, which stays unread.
Lookahead = &(word:Plain? { ahead = word; }) { return ahead; }
Lost = "lost"i K peer:LoosePeer? { return { kind: 'loose', peer }; }
Found = "found"i K peer:LoosePeer? { return { kind: 'loose', peer }; }
LoosePeer = Border { return null; } / Operand
Address = Border / name:Name Via? { return { kind: 'name', name }; }
Border
  = "env"i K gate:Via? { return { kind: 'env', gate: gate ?? '' }; }
  / ("reference"i / "inline"i) K name:Name gate:Via? { return { kind: 'inner', name, gate: gate ?? '' }; }
Via = "via"i K name:Name { return name.text; }

Order
  = side:$("before"i / "after"i) K targets:Address|1.., "," _| {
      return targets.map((target) => ({ side: side.toLowerCase(), target }));
    }

Action
  = "action"i K label:(@String &(";" / Order / "comment"i) / Data) { return { kind: 'action', label }; }
Data "a text in single quotes" = text:$(!(Order / "comment"i K / NextStatement) (Name / Parameters / [^;'()] _))+ { return text.trim(); }

Timer
  = operation:TimerOperation K name:Name instance:("," _ @Name)? Duration? Parameters? {
      return { kind: 'timer', operation, timer: instance ? `${name.text},${instance.text}` : name.text };
    }
TimerOperation
  = ("starttimer"i / "set"i) { return 'start'; }
  / ("stoptimer"i / "reset"i) { return 'stop'; }
  / "timeout"i { return 'timeout'; }
Duration = "[" [^\];]* "]" _

Create = "create"i K created:Name argument:CreateArgument? { return { kind: 'create', created, label: argument ?? 'create' }; }
CreateArgument = "(" _ @String ")" _ / parameters:Parameters { return `create${parameters}`; }

Gate
  = "gate"i K name:Word orders:Order+ ("external"i K Order*)? { return { kind: 'gate', name: name.text, orders: orders.flat() }; }
  / "gate"i K (Message / Name Message / "create"i K Ignored / Name) ("external"i K Ignored)? {
      return { kind: 'gate', name: '', orders: [] };
    }

// What several instances can share

Shared = "shared"i K who:("all"i K { return 'all'; } / Operand|.., "," _|) { return who; }

Condition
  = early:Shared? "condition"i K condition:ConditionText shared:Shared? next:Next? {
      return { kind: 'condition', ...condition, shared: shared ?? early, next };
    }
ConditionText
  = "when"i K text:(NameList / text:Parameters { return text.slice(1, -1).trim(); }) { return { text, guard: 'when' }; }
  / "otherwise"i K { return { text: 'otherwise', guard: 'otherwise' }; }
  / "for"i K share:Name "%" _ { return { text: `for ${share.text}%`, guard: null }; }
  / text:NameList { return { text, guard: null }; }
NameList = names:Names { return names.map((name) => name.text).join(', '); }

Inline
  = ("external"i K)? operator:Operator bounds:(&{ return operator === 'loop'; } @Bounds)? "begin"i K id:Word? shared:Shared? {
      return { kind: 'begin', operator, bounds, id: id?.text, shared };
    }
  / operator:Operator "end"i K timing:NodeTiming next:Next? { return { kind: 'end', operator, timing, next }; }
  / operator:Operator &(";" / "comment"i) { return { kind: 'separator', operator }; }
Operator = word:$("alt"i / "par"i / "seq"i / "opt"i / "loop"i / "exc"i) K { return word.toLowerCase(); }
Bounds = "<" _ min:Name max:("," _ @Name)? ">" _ { return { min, max: max ?? min }; }

Reference
  = "reference"i K id:(&(Name ":") @Name ":" _)? expression:Expression shared:Shared? timing:NodeTiming next:Next? {
      return { kind: 'reference', id: id?.text, expression, shared, timing, next };
    }
Expression = operands:Parallel|1.., "alt"i K| { return chain('alt', operands); }
Parallel = operands:Sequence|1.., "par"i K| { return chain('par', operands); }
Sequence = operands:Term|1.., "seq"i K| { return chain('seq', operands); }
Term
  = &{ tooDeep ||= depth > options.maxDepth; return !tooDeep && ++depth; } term:BareTerm? &{ depth--; return term; } { return term; }
BareTerm
  = "(" _ @Expression ")" _
  / operator:$("loop"i / "opt"i / "exc"i) K bounds:(&{ return /loop/i.test(operator); } @Bounds)?
    !(Next / Shared) operand:Term {
      return { kind: 'operation', operator: operator.toLowerCase(), bounds, operands: [operand] };
    }
  / "empty"i K { return { kind: 'operation', operator: 'seq', operands: [] }; }
  / ("#" _)* name:ChartName parameters:Parameters? substitution:Substitution? {
      return { kind: 'chart', name, renames: substitution !== null || /[(;]\s*(?:inst|msg|timer)\s/i.test(parameters ?? '') };
    }
// A word that opens a clause is a name only where it cannot be that clause.
ChartName "the name of an msc" = !(ClauseWord !([;)] / Next / Shared / Operator / "comment"i K)) @Name
ClauseWord = ("time"i / "top"i / "bottom"i / "connect"i / "shared"i / "subst"i / "comment"i) K
Substitution = "subst"i K (Name|1..2, !("by"i K)| "by"i K Name)|1.., "," _|

// High-level charts, in the forms of 1996 (`expr`, `seq`) and of 2004 (`initial`, `connect`)

Node
  = "initial"i K next:Next? { return { kind: 'initial', next }; }
  / ("final"i / "end"i) K { return { kind: 'final' }; }
  / "connect"i K next:(Successors / Names)? { return { kind: 'connect', next }; }
  / "expr"i K next:Alternatives { return { kind: 'expr', next }; }
  / "endexpr"i K "par"i K "expr"i K next:Alternatives { return { kind: 'nextexpr', next }; }
  / "endexpr"i K timing:NodeTiming next:Next? { return { kind: 'end', operator: 'par', timing, next }; }
  / &("(" / Word / "empty"i) expression:Term timing:NodeTiming next:Successors {
      return { kind: 'reference', expression, shared: null, timing, next };
    }
Next = "connect"i K @Names / Successors
Successors = "seq"i K "(" _ @Alternatives ")" _
Alternatives = Name|1.., "alt"i K|

// Time constraints

NodeTiming = timing:(Timing / intervals:Intervals { return [{ target: null, intervals }]; })? { return timing ?? []; }
Timing = ("time"i K / ("top"i / "bottom"i) K &Name) @Constraint|1.., "," _|
Constraint
  = intervals:Intervals { return { target: null, intervals }; }
  / (("top"i / "bottom"i) K (("reference"i / "inline"i) K)? &Name)? target:Name ("origin"i K)? intervals:Intervals {
      return { target, intervals };
    }
Intervals
  = ("int_boundary"i K Name)? @(@(@Interval _)|1.., "+" _| Measurement? / Measurement { return []; })
Interval
  = ("@" _)? left:("[" / "(") _ low:Point? "," _ high:Point? right:("]" / ")") {
      return spanned({ low, high, closed: left === '[' && right === ']' });
    }
  / "[" _ point:Point "]" { return spanned({ low: point, high: point, closed: true }); }
Point = absolute:("@" _)? value:Value { return { absolute: absolute !== null, text: value }; }
Value "a time"
  = sign:(@[+-] _)? first:Name rest:(operator:[-+*/] _ name:Name { return operator + name.text; })* {
      return (sign === '-' ? '-' : '') + first.text + rest.join('');
    }
Measurement = ("&" / "@") _ Name

// Tokens

Names = Name|1.., "," _|
Name "a name" = @(Plain / Quoted) _
// Keywords are names too, except where they could be either.
Word "a name" = @(name:Plain !{ return options.keywords.has(name.text.toLowerCase()); } { return name; } / Quoted) _
Operand = Word / @Name &[,;]
Plain = text:$([0-9.]+ "e"i [+-] [0-9]+ !NameCharacter / NameCharacter+) { return spanned({ text }); }
Quoted = text:BareString { return spanned({ text }); }
NameCharacter = [A-Za-z0-9_.`\\{|}~^\u00c0-\u1fff\u3040-\ud7ff]
String "a text in single quotes" = @BareString _
BareString = "'" text:$([^']+ / "''")* "'" { return text.replaceAll("''", "'"); }

// Data belongs to another language, so only its brackets are followed.
Parameters = "(" &{ open = 0; return true; } pieces:Piece* ")" _ { return `(${pieces.join('')})`; }
Piece "data"
  = $[^()';/]+ / $BareString / BlockComment { return ''; } / $("/" !"*")
  / "(" { open++; return '('; }
  / ")" &{ return open > 0; } { open--; return ')'; }
  / $(";" &(_ (("inst"i / "msg"i / "timer"i / "variables"i) K / Names ":" _ Name [;)])))

K = !NameCharacter _
_ "blanks" = ([ \t\n\f\v\u00a0\ufeff]+ / Comment)*
Comment = BlockComment / "//" text:$[^\n]* { if (/^\s*msc:/i.test(text)) comments.set(offset(), spanned({ text })); }
BlockComment = "/*" text:$([^*]+ / "*" !"/")* "*/" { if (/^\s*msc:/i.test(text)) comments.set(offset(), spanned({ text })); }
