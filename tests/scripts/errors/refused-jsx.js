const view = <div className="a">text</div>;
