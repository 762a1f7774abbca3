// The shape of mscgen's statements. Which words they may use, and where each may stand, is checked afterwards.
{
  const comments = new Map();
  let obstacle;

  // Records why the statement cannot go on. The furthest such place is the one to blame.
  function want(wanted, at) {
    if (!obstacle || at > obstacle.at) obstacle = { wanted, at };
    return false;
  }
}

Document
  = "\uFEFF"? _ opened:Opening? statements:(!End @(Statement / Broken) _)* closing:("}" _ { return offset(); })? {
      return { opened: opened !== null, statements, closing, comments: [...comments.values()] };
    }

Opening = "msc" _ "{" _

End = "}" _ !. / !.

Statement
  = &{ obstacle = undefined; return true; } head:Item tail:(_ "," _ @Item)* _ at:Here &{ return input[at] === ';' || want('end', at); } ";" {
      return { kind: 'list', items: [head, ...tail] };
    }

Broken
  = (";" / (!(";" / End) (Quoted / Comment / .))+ ";"?) { return { kind: 'broken', ...obstacle }; }

Item
  = core:Core lists:(_ @Attributes)* {
      core.lists = lists;
      core.start = offset();
      core.end = range().end;
      return core;
    }

Core
  = ("..." / "---" / "|||") { return { kind: 'separator' }; }
  / left:(Party / at:Here &{ return want('statement', at); }) rest:(_ @Rest / !(_ (Relation / "=")) { return { kind: 'entity' }; }) {
      rest.left = left;
      return rest;
    }

Rest
  = relation:Relation _ right:(Party / at:Here &{ return want('entity', at); }) { return { kind: 'arc', relation, right }; }
  / !Relation "=" _ value:Value { return { kind: 'option', value }; }

// Longer ones come first.
Relation
  = $("<<=>>" / "<<>>" / "<<=" / "<<" / "<->" / "<=>" / "<:>" / "<-" / "<=" / "<:"
    / "->" / "=>>" / "=>" / ">>" / ":>" / "-" [xX] / [xX] "-" / "--" / "==" / ".." / "::"
    / ("box" / "abox" / "rbox" / "note" / "BOX" / "ABOX" / "RBOX" / "NOTE") !WordCharacter)

Attributes
  = "[" _ head:Attribute tail:(_ "," _ @Attribute)* _ ("]" / at:Here &{ return want('bracket', at); }) {
      return { attributes: [head, ...tail], ...range() };
    }

Attribute
  = name:(Word / at:Here &{ return want('attribute', at); }) _ ("=" / at:Here &{ return want('equals', at); }) _ value:Value {
      return { name, value };
    }

Value = Word / at:Here &{ return want('value', at); }

Party = Word / "*" { return { text: '*', form: 'star', start: offset(), end: offset() + 1 }; }

Word
  = text:$WordCharacter+ { return { text, form: 'bare', start: offset(), end: offset() + text.length }; }
  / text:$Quoted { return { text: text.slice(1, -1), form: 'quoted', start: offset(), end: offset() + text.length }; }

WordCharacter = [A-Za-z0-9_]

// `\"` ends the string when no other quote follows.
Quoted = '"' ([^"\\]+ / '\\"' &([^"]* '"') / "\\")* '"'

Here = "" { return offset(); }

_ = ([ \t\n]+ / Comment)*

Comment
  = ("#" / "//") text:$[^\n]* { comments.set(offset(), { text, start: offset(), end: range().end }); }
  / "/*" (!"*/" .)* "*/"?
