//! The many ways to save one level all give the same arena.

use crate::maps::*;
use critterball::level::{Choice, Level};
use critterball::math::Dice;
use critterball::model::{Arena, Role, Team};
use serde_json::{Value, json};

fn reference() -> Arena {
    arena(&Level::open(&sample("football.tmx")).unwrap())
}

#[test]
fn every_sample_form_gives_the_same_arena() {
    let maps: Vec<_> =
        files_under(&sample("same")).into_iter().filter(|path| is_map(path)).collect();
    assert!(maps.len() > 15);
    for path in maps {
        let level = Level::open(&path).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(arena(&level), reference(), "{}", path.display());
        assert_eq!(warnings(&level), "");
    }
}

/// Writes a value in the shape of Tiled's JSON as Tiled's XML.
fn xml(tag: &str, value: &Value, class_word: &str) -> String {
    let (mut attributes, mut children) = (String::new(), String::new());
    for (key, member) in value.as_object().unwrap() {
        let each = |tag: Option<&str>| -> String {
            let write =
                |entry: &Value| xml(tag.or(entry["type"].as_str()).unwrap(), entry, class_word);
            member.as_array().unwrap().iter().map(write).collect()
        };
        let text = member.as_str().map_or(member.to_string(), str::to_owned);
        match key.as_str() {
            "layers" => children += &each(None),
            "objects" | "tilesets" | "tiles" => children += &each(key.strip_suffix('s')),
            "properties" => {
                children += &format!("<properties>{}</properties>", each(Some("property")))
            }
            "object" | "tileset" => children += &xml(key, member, class_word),
            "point" | "ellipse" => children += &format!("<{key}/>"),
            "type" if tag == "object" || tag == "tile" => {
                attributes += &format!(" {class_word}=\"{text}\"")
            }
            "type" if tag != "property" => {}
            _ => attributes += &format!(" {key}=\"{text}\""),
        }
    }
    format!("<{tag}{attributes}>\r\n{children}</{tag}>\r\n")
}

/// Saves `football.tmx` with every choice of form left to the dice.
struct Saver {
    dice: Dice,
    folder: Folder,
    defaults: Vec<Value>,
}

impl Saver {
    fn coin(&mut self) -> bool {
        self.dice.chance(0.5)
    }

    fn word(&mut self, word: &str) -> String {
        if self.coin() { word.to_owned() } else { format!(" {} ", word.to_uppercase()) }
    }

    fn property(&mut self, name: &str, value: &Value) -> Value {
        let name = self.word(name);
        match value.as_str() {
            Some("defender") if self.coin() => {
                json!({"name": name, "type": "int", "propertytype": "Role", "value": 1})
            }
            Some(word) => json!({"name": name, "type": "string", "value": self.word(word)}),
            None if self.coin() => {
                json!({"name": name, "type": "string", "value": value.to_string()})
            }
            None => json!({"name": name, "type": "float", "value": value}),
        }
    }

    fn save(&mut self, stem: &str, kind: &str, mut value: Value) -> String {
        value["type"] = kind.into();
        let class_word = if self.coin() { "type" } else { "class" };
        let (name, text) = match self.coin() {
            true => (format!("{stem}.json"), value.to_string()),
            false => (format!("{stem}.xml"), xml(kind, &value, class_word)),
        };
        let mark = if self.coin() { "\u{feff}" } else { "" };
        self.folder.write(&name, format!("{mark}{text}"));
        name
    }

    /// A sport point whose class and values are spread over the object, a template and a tile.
    fn sport_point(
        &mut self,
        id: u32,
        x: f32,
        values: [Value; 4],
        tilesets: &mut Vec<Value>,
    ) -> Value {
        let mut holders = [json!({"id": id}), json!({}), json!({"id": 0})];
        let (templated, tiled) = (self.coin(), self.coin());
        let used: Vec<usize> =
            [0, 1, 2].into_iter().filter(|&i| [true, templated, tiled][i]).collect();
        let mut lists = [Vec::new(), Vec::new(), Vec::new()];
        for (name, value) in ["team", "role", "priority", "radius"].into_iter().zip(&values) {
            let is_default = self
                .defaults
                .iter()
                .any(|member| member["name"] == name && member["value"] == *value);
            if is_default && self.coin() {
                continue;
            }
            let holder = used[self.dice.below(used.len())];
            lists[holder].push(self.property(name, value));
            // Weaker holders may say anything.
            for &weaker in used.iter().filter(|&&other| other > holder) {
                lists[weaker].push(self.property(name, &json!(99)));
            }
        }
        for (holder, list) in holders.iter_mut().zip(lists) {
            holder["properties"] = list.into();
        }
        let classed = used[self.dice.below(used.len())];
        holders[classed]["type"] = self.word("sport_point").into();
        let [mut object, mut template, tile] = holders;
        let mut in_template = json!({});
        let shape = if templated { &mut template } else { &mut object };
        let mut corner = (x, 448.0);
        if tiled {
            let tileset =
                json!({"tilewidth": 32, "tileheight": 32, "tilecount": 1, "tiles": [tile]});
            let source = self.save(&format!("art/set {id}"), "tileset", tileset);
            let first = if templated { 1 } else { 10 * id };
            let reference = json!({"firstgid": first, "source": format!("../{source}")});
            if templated {
                in_template["tileset"] = reference
            } else {
                tilesets.push(reference)
            }
            (shape["gid"], shape["width"], shape["height"]) = (first.into(), 32.into(), 32.into());
            corner = (x - 16.0, 464.0);
        } else if self.coin() {
            let radius = values[3].as_f64().unwrap() as f32 * 32.0;
            (shape["ellipse"], shape["width"], shape["height"]) =
                (true.into(), (2.0 * radius).into(), (2.0 * radius).into());
            shape["rotation"] = 180.into();
            corner = (x + radius, 448.0 + radius);
        } else {
            shape["point"] = true.into();
        }
        if templated {
            in_template["object"] = template;
            let name = self.save(&format!("шаблоны/{id}"), "template", in_template);
            object["template"] = format!("..\\{name}").into();
        }
        (object["x"], object["y"]) = (corner.0.into(), corner.1.into());
        object
    }

    fn level(&mut self) -> Level {
        let role = json!({"name": "Role", "type": "enum", "storageType": "int", "values": ["forward", "defender"]});
        let class = json!({"name": "Sport_Point", "type": "class", "useAs": ["object"], "members": self.defaults});
        self.folder
            .write("game.tiled-project", json!({"propertyTypes": [role, class]}).to_string());
        let mut tilesets = Vec::new();
        let away = [self.property("team", &"away".into())];
        let mut objects = vec![
            json!({"id": 1, "type": self.word("pitch"), "x": 96, "y": 64, "width": 1280, "height": 768}),
            json!({"id": 2, "type": "goal", "x": 48, "y": 544, "width": 192, "height": 48, "rotation": -450}),
            json!({"id": 5, "type": "goal", "x": 1376, "y": 352, "width": 48, "height": 192, "properties": away}),
        ];
        for (id, x, team, role, priority, radius) in [
            (7, 1120.0, "away", "defender", 1, 6),
            (3, 1056.0, "home", "forward", 2, 7),
            (4, 352.0, "home", "defender", 1, 6),
            (6, 416.0, "away", "forward", 2, 7),
        ] {
            let values = [team.into(), role.into(), priority.into(), radius.into()];
            objects.push(self.sport_point(id, x, values, &mut tilesets));
        }
        let shift = self.dice.below(3) as f64 * 500.0;
        for object in &mut objects {
            object["x"] = (object["x"].as_f64().unwrap() - 2.0 * shift).into();
        }
        let inner =
            json!({"type": "objectgroup", "name": "sport", "offsetx": shift, "objects": objects});
        let group =
            json!({"type": "group", "offsetx": shift, "visible": self.coin(), "layers": [inner]});
        let map = json!({"orientation": "orthogonal", "width": 46, "height": 28, "tilewidth": 32,
            "tileheight": 32, "infinite": self.coin(), "layers": [group], "tilesets": tilesets});
        let name = self.save("maps/level", "map", map);
        Level::open(&self.folder.path(&name)).unwrap_or_else(|error| panic!("{error}"))
    }
}

#[test]
fn combinations_of_forms_give_the_same_arena() {
    let reference = reference();
    for seed in 0..200 {
        let defaults =
            vec![json!({"name": "team", "value": "away"}), json!({"name": "priority", "value": 2})];
        let mut saver = Saver { dice: Dice::new(seed, 0), folder: Folder::new(), defaults };
        assert_eq!(arena(&saver.level()), reference, "seed {seed}");
    }
}

#[test]
fn a_file_is_found_from_the_file_that_names_it_and_is_listed_for_reloading() {
    let folder = Folder::new();
    let object = point(0, "sport_point", (0.0, 0.0), "profile=../bots/shy.json character=Hare");
    let template = folder.write("parts/point.tx", format!("<template>{object}</template>"));
    let project = folder.write("game.tiled-project", "{}");
    let level = folder
        .read(football(r#"<object id="9" template="parts/point.tx" x="999" y="400"/>"#, ""))
        .unwrap();
    let point = level.points(Team::Home, None).unwrap()[0];
    assert_eq!(point.profile, Some(Choice::File(folder.path("bots/shy.json"))));
    assert_eq!(point.character, Some(Choice::BuiltIn("hare".into())));
    assert_eq!(level.files, [folder.path("level.tmx"), project, template]);
}

#[test]
fn an_instance_keeps_its_own_class_but_not_half_a_size() {
    let folder = Folder::new();
    folder.write("box.tx", r#"<template><object type="crate" width="64" height="32"/></template>"#);
    let instance = r#"<object id="9" template="box.tx" class="platform" x="320" y="320" width="5" height="0"/>"#;
    let arena = arena(&folder.read(football(instance, "")).unwrap());
    assert_eq!(arena.platforms[0].bounds.footprint().size().to_array(), [2.0, 1.0]);
}

#[test]
fn project_defaults_apply_only_where_tiled_applies_them() {
    let folder = Folder::new();
    let class = |name, uses: &[&str], member, value: Value| json!({"type": "class", "name": name, "useAs": uses, "members": [{"name": member, "value": value}]});
    let types = [
        class("level", &["map"], "offside", true.into()),
        class("sport_point", &["property"], "priority", 5.into()),
    ];
    folder.write(
        "a.tiled-project",
        json!({"propertyTypes": types, "objectTypesFile": "types.xml"}).to_string(),
    );
    let old = r#"<objecttypes><objecttype name="sport_point"><property name="role" default="halfback"/></objecttype></objecttypes>"#;
    folder.write("types.xml", old);
    let map = football(&point(9, "sport_point", (20.0, 14.0), ""), "");
    assert!(!arena(&folder.read(&map).unwrap()).offside);
    let arena = arena(&folder.read(map.replace("<map ", r#"<map class="level" "#)).unwrap());
    assert!(arena.offside);
    assert_eq!(
        (arena.sport_points.home[0].priority, arena.sport_points.home[0].role),
        (0, Role::Halfback)
    );
}

#[test]
fn another_games_objects_and_properties_are_ignored_in_silence() {
    let odd = r#"<object id="20" type="sport_point" x="999" y="400"><properties>
        <property name="tint" type="color" value=""/><property name="count" type="int" value="1.5"/>
        <property name="loot" type="class"><properties><property name="role" value="thief"/></properties></property>
        <property name="rope" value="long"/><property name="minority" value="1"/></properties></object>
        <object id="21"><polygon points=""/></object>
        <object id="22" type="platform" x="320" y="320" width="9" height="9">
        <properties><property name="weight" value="80"/></properties></object>"#;
    let strangers = ["goat", "hook", "pawn", "spawner", "patch"]
        .map(|class| point(30, class, (9.0, 9.0), "team=red"));
    let level = level(&football(&format!("{odd}{}", strangers.concat()), ""));
    assert_eq!(level.warnings, []);
    assert_eq!(arena(&level).platforms[0].bounds.max.z, 1.0);
}
